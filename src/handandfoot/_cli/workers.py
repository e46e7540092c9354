"""A pool of processes that never outlives the command."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from threading import Thread

MOST_JOBS = 61  # the most that a process pool takes on Windows


@contextmanager
def workers(jobs: int) -> Iterator[Executor | None]:
    """One job needs no pool."""
    if jobs == 1:
        yield None
        return
    with ProcessPoolExecutor(jobs, initializer=_start_worker) as pool:
        try:
            yield pool
        finally:
            pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    # Ctrl-C reaches every process of the group. The workers leave it to the command.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """Watching from this side also covers SIGKILL, which the command could not handle."""
    parent = multiprocessing.parent_process()
    assert parent is not None  # this is a worker
    parent.join()
    os._exit(1)
