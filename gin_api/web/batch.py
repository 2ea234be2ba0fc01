"""The batch route's work: the solver in a compiled loop, and its results as JSON."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import repeat
from typing import Annotated

import numpy as np
from orjson import Fragment, dumps

from gin_api.advisor.kernel import Ints, long_kernel
from gin_api.game.cards.aces import Aces, deadwood_of
from gin_api.game.cards.bits import NAMES, NO_CARD, RANKS, CardBits
from gin_api.game.cards.card import Card, Cards
from gin_api.game.cards.layouts import Meld, best_layouts, split_melds
from gin_api.game.cards.solver import first_ranked, knock_prospects, loose_cards
from gin_api.game.hand_rules import HandRules
from gin_api.game.replies import Mark, Reply
from gin_api.game.scoring.rules import CLASSIC, AppliedRules, Rules
from gin_api.requests.batch import Hands
from gin_api.web.problems import ProblemFault, pointed


@dataclass
class BatchResult(Reply):
    melds: Annotated[tuple[Meld, ...] | None, "The melds.", Mark.OPTIONAL] = None
    deadwood_cards: Annotated[Cards | None, "The cards left over.", Mark.OPTIONAL] = None
    deadwood: Annotated[int | None, "The points left over.", Mark.OPTIONAL] = None
    can_knock: Annotated[bool | None, "Whether the hand may knock.", Mark.OPTIONAL] = None
    gin: Annotated[bool | None, "Whether the hand has gin.", Mark.OPTIONAL] = None
    error: Annotated[
        ProblemFault | None, "In place of the rest, a bad hand's first fault.", Mark.OPTIONAL
    ] = None


@dataclass
class BatchAnalysis(Reply):
    results: Annotated[list[BatchResult], "One result for each hand, in order."]
    rules: AppliedRules


@long_kernel
def _solve(hands: Ints, hand_rules: HandRules, found: Ints) -> None:
    """Fill a column of `found` for each hand: sets, loose, deadwood, can knock, gin, tied."""
    for i in range(len(hands)):
        sets, tied = first_ranked(hands[i], hand_rules)
        loose = loose_cards(hands[i], sets, hand_rules.aces)
        can_knock, gin = knock_prospects(hands[i], NO_CARD, hand_rules)
        found[0, i], found[1, i], found[2, i] = sets, loose, deadwood_of(loose, hand_rules.aces)
        found[3, i], found[4, i], found[5, i] = can_knock, gin, tied


def analyze_many(
    hands: Hands, rules: Rules = CLASSIC, first_upcard: Card | None = None
) -> BatchAnalysis:
    """The results are joined from pieces of JSON, and not made one by one.

    With the compiled loop, that saves 85% of a full batch: `benchmarks.bypasses`.
    """
    hand_rules, cards = rules.for_hand(first_upcard), np.array(hands.cards, np.int64)
    found = np.empty((6, len(cards)), np.int64)
    _solve(cards, hand_rules, found)
    sets, loose, deadwood, can_knock, gin, tied = found
    for place in np.flatnonzero(tied).tolist():
        layout = best_layouts(hands.cards[place], hand_rules)[0]
        sets[place], loose[place] = layout.sets.bits, layout.deadwood_cards.bits
    # Three pieces to a hand, joined in one pass. The third ends in a comma, and the last is cut.
    pieces = [""] * 3 * len(cards)
    pieces[0::3] = map(
        _opening, (cards ^ sets ^ loose).tolist(), sets.tolist(), repeat(hand_rules.aces)
    )
    pieces[1::3] = _json_of_many(loose)
    pieces[2::3] = map(_closing, deadwood.tolist(), can_knock.tolist(), gin.tolist())
    # The first fault alone, so that the reply cannot be many times the request.
    for place, fault in hands.faults.items():
        error = BatchResult(error=pointed(fault.under("hands", place)))
        pieces[3 * place : 3 * place + 3] = _json(error), "", ","
    return BatchAnalysis(Fragment(f"[{''.join(pieces)[:-1]}]"), rules)  # type: ignore[arg-type]


def _json(result: BatchResult) -> str:
    return dumps(result.to_dict()).decode()


@lru_cache(maxsize=8192)
def _opening(runs: CardBits, sets: CardBits, aces: Aces) -> str:
    return _json(BatchResult(split_melds(runs, sets, aces), Cards())).removesuffix("[]}")


@cache
def _closing(deadwood: int, can_knock: int, gin: int) -> str:
    verdict = BatchResult(deadwood=deadwood, can_knock=bool(can_knock), gin=bool(gin))
    return f",{_json(verdict)[1:]},"


_LIST_ENDS = 1 << len(RANKS)  # A spare bit, which is written after the cards.
_ITEMS = np.array([*(f'"{name}",' for name in NAMES.values()), "]   ["], np.bytes_)
_ITEM_PLACES = [bit.bit_length() - 1 for bit in (*NAMES, _LIST_ENDS)]


def _json_of_many(groups: Ints) -> Sequence[str]:
    """Each group's names as a JSON list."""
    words = groups.astype("<u8") | _LIST_ENDS
    bits = np.unpackbits(words.view(np.uint8), bitorder="little").reshape(-1, 64)
    held = np.flatnonzero(bits.view(bool).take(_ITEM_PLACES, axis=1)).astype(np.uint32)
    text = "[" + _ITEMS.take(held % len(_ITEMS)).tobytes().decode()
    return text.replace(",]", "]").split()[:-1]
