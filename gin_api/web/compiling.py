"""Compiling the kernels ahead of their use, on several cores, which share them by the cache."""

import multiprocessing
import time
from collections.abc import Callable, Sequence

import numpy as np

from gin_api.advisor.belief.samples import Belief, Deals, sample_belief
from gin_api.advisor.kernel.progress import is_cached, say
from gin_api.advisor.network.position import Position
from gin_api.advisor.network.reader import PLACES
from gin_api.advisor.network.styles import STYLE_COUNT
from gin_api.advisor.network.weights import load_networks
from gin_api.advisor.search.contest import Work
from gin_api.advisor.search.luck import luck_of_draw
from gin_api.advisor.search.search import search
from gin_api.advisor.search.sweeps import play_samples
from gin_api.advisor.stakes.pricing import Stakes
from gin_api.game.cards.bits import NAMES, NO_CARD
from gin_api.game.records.memory import Memory, read_memory
from gin_api.game.scoring.rules import CLASSIC
from gin_api.requests.batch import Hands
from gin_api.web.batch import analyze_many

# Any position will do. This one is made without the kernels, so that no part waits for another.
_CARDS = list(NAMES)
_MINE, _THEIRS, _UPCARD, _UNSEEN = sum(_CARDS[2::5]), sum(_CARDS[3::5]), _CARDS[4], _CARDS[9]
_RULES, _WORK = CLASSIC.for_hand(), Work(samples=1)
_STYLES = np.full(STYLE_COUNT, 1 / STYLE_COUNT)
_DEALS = Deals(np.tile([0, _THEIRS], (_WORK.samples, 1)), np.zeros(_WORK.samples, np.int64))


def _position() -> Position:
    return Position(read_memory(_MINE, NO_CARD, Memory([_UPCARD], [], NO_CARD, None), 2, _RULES))


def _rollouts() -> None:
    play_samples(_position(), _DEALS, [0], range(1), 1)


def _reader() -> None:
    sample_belief(load_networks().reader, _position(), _STYLES, 1, 0)


def _search() -> None:
    never = np.zeros(PLACES)
    belief = Belief(_DEALS, None, _STYLES, held=never, held_by_any=never, feeds={}, deadwood=0)
    search(_position(), belief, Stakes(CLASSIC, _RULES, None, "points", ()), _WORK)
    luck_of_draw(_position(), belief, _UNSEEN)


def _batch() -> None:
    analyze_many(Hands([_MINE], {}))


# Dealt out in this order, two cores get equal shares, and the two that have the networks in common
# go to the same one.
_PARTS: dict[str, Callable[[], None]] = {
    "the rollouts": _rollouts,
    "the reading of hands": _reader,
    "the search": _search,
    "the solver": _batch,
}


def _compile(names: Sequence[str]) -> None:
    for name in names:
        started = time.monotonic()
        _PARTS[name]()
        say(f"compiled {name} in {time.monotonic() - started:.0f} s")


def compile_ahead(cores: int) -> None:
    """Compile the large kernels that the cache lacks. The rest wait for their first use."""
    missing = [name for name, part in _PARTS.items() if not is_cached(part)]
    if not missing:
        return
    cores = min(cores, len(missing))
    say(f"{len(missing)} of {len(_PARTS)} parts to compile, {cores} at a time")
    fork = multiprocessing.get_context("fork").Process
    helpers = [fork(target=_compile, args=[missing[core::cores]]) for core in range(1, cores)]
    for helper in helpers:
        helper.start()
    _compile(missing[::cores])
    for helper in helpers:
        helper.join()
