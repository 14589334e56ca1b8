"""One module for each command, which it exposes as `command`.

A module's name is its command's, less a trailing underscore. `threadlog --help` imports them
all, so a command imports what an extra provides inside its function.
"""
