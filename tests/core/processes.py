"""Runs a function of a test module in other processes."""

from concurrent.futures import ProcessPoolExecutor

from tests.forking import PROCESSES


def pool(size):
    return ProcessPoolExecutor(size, mp_context=PROCESSES)


def manager():
    return PROCESSES.Manager()
