"""Erases ada in a process that dies after its Nth write."""

import os
import signal

import threadlog
from tests.forking import PROCESSES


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


def _erase_and_die(url, kind, writes):
    with threadlog.open(url) as log:
        die_after(log._store, writes)
        erase(log, kind)


def exit_status_of_erasure(url, kind, writes):
    # There are dozens of these processes, and importing is most of what each would do.
    process = PROCESSES.Process(target=_erase_and_die, args=(url, kind, writes))
    process.start()
    process.join()
    return process.exitcode
