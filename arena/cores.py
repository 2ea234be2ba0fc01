"""Spreading numbered deals over the cores."""

import multiprocessing
from collections.abc import Callable
from typing import TypeVar

from tqdm import tqdm

Result = TypeVar("Result")


def on_all_cores(play: Callable[[int], Result], count: int) -> list[Result]:
    """`play` of each number below `count`, in order, with a progress bar."""
    play(-1)  # Compiles once, before the fork.
    with multiprocessing.get_context("fork").Pool() as pool:
        played = pool.imap(play, range(count), chunksize=2)
        return list(tqdm(played, total=count, leave=False, disable=None))
