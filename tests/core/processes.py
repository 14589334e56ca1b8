"""Runs a function of a test module in new interpreters."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor


def pool(size):
    return ProcessPoolExecutor(size, mp_context=multiprocessing.get_context("spawn"))


def manager():
    return multiprocessing.get_context("spawn").Manager()
