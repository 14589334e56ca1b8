"""The operations under /v1. Each only calls the library, under the library's own names."""

from threadlog.server.routes import (
    erasure,
    log,
    memory,
    reading,
    tools,
    values,
    working_memory,
    writing,
)

OPERATIONS = [
    operation
    for module in (log, writing, tools, reading, working_memory, values, memory, erasure)
    for operation in module.routes
]
