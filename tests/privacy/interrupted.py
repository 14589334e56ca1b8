"""`python -m tests.privacy.interrupted URL KIND N`: erases ada, and dies after the Nth write."""

import os
import signal
import sys

import threadlog


def die_after(store, writes):
    def counted(method):
        def write(*arguments):
            nonlocal writes
            result = method(*arguments)
            writes -= 1
            if not writes:
                os.kill(os.getpid(), signal.SIGKILL)
            return result

        return write

    store.append, store.swap_register = counted(store.append), counted(store.swap_register)


def erase(log, kind):
    return log.erase_user("ada") if kind == "user" else log.erase_thread("ada", forks=True)


if __name__ == "__main__":
    with threadlog.open(sys.argv[1]) as log:
        die_after(log._store, int(sys.argv[3]))
        erase(log, sys.argv[2])
