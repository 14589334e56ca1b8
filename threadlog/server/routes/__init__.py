"""The operations under /v1. Each only calls the library, under the library's own names."""

from threadlog.server.routes import log, reading, tools, values, working_memory, writing

OPERATIONS = [
    operation
    for module in (log, writing, tools, reading, working_memory, values)
    for operation in module.routes
]
