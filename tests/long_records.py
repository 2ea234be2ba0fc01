"""Records of long hands, for tests and benchmarks."""

import itertools
from typing import Any, TypeAlias

from arena.opponents import Baseline
from gin_api import Rules
from gin_api.game.cards.bits import HAND_SIZE
from gin_api.game.referee.seats import SEATS
from gin_api.library.matches import play_deal

Body: TypeAlias = dict[str, Any]

TURNS = 30
_BODIES = 50


def real_records() -> list[Body]:
    """Hands of straight gin, which run long, cut off in the middle of their 30th turn.

    That is the dearest moment to ask at: the reply lists discards and knocks, and repeats the hand.
    """
    records: list[Body] = []
    seeds = itertools.count()
    while len(records) < _BODIES:
        hand = play_deal([Baseline(), Baseline()], Rules(knock_limit=0), f"play/{next(seeds)}")
        record = hand.record().to_dict()
        said = ("player", "draw", "discard")
        history = [{x: turn.get(x) for x in said} for turn in record["history"][:TURNS]]
        if len(history) == TURNS:
            del history[-1]["discard"]
            records.append({"deck": record["deck"], "history": history})
    return records


def long_record(record: Body, turns: int) -> Body:
    """Each player takes every discard, since only so can a hand run to the limit on turns."""
    deck, history = record["deck"], []
    hands, top = [deck[:HAND_SIZE], deck[HAND_SIZE : 2 * HAND_SIZE]], deck[2 * HAND_SIZE]
    for turn in range(turns):
        hands[turn % 2].append(top)
        top = hands[turn % 2].pop(0)
        history.append({"player": SEATS[turn % 2], "draw": "pile", "discard": top})
    return {"deck": deck, "history": history}
