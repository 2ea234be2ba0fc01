"""The batch route's results, built column by column: a hand has only microseconds."""

from collections.abc import Sequence
from functools import cache, lru_cache

from gin_api.game.analysis import analyze_many
from gin_api.game.cards.bits import HAND_SIZE, NO_CARD, CardBit, CardBits, card_names_of_many
from gin_api.game.cards.layouts import Meld, split_melds
from gin_api.game.cards.notation import read_hands
from gin_api.game.faults import Fault
from gin_api.game.printing import Json
from gin_api.game.scoring.rules import Rules

_meld = cache(Meld.to_dict)  # There are only 329 melds.


@lru_cache(maxsize=8192)
def _melds(runs: CardBits, sets: CardBits) -> list[Json]:
    return [_meld(meld) for meld in split_melds(runs, sets)]


def _error(place: int, fault: Fault) -> Json:
    # Every step is a number, so this pointer needs none of the usual, slow escaping.
    pointer = f"#/hands/{place}/{fault.path[0]}" if fault.path else f"#/hands/{place}"
    return {"pointer": pointer, "code": fault.code, "detail": fault.detail}


def answer_batch(
    hands: Sequence[object],
    rules: Rules,
    first_upcard: CardBit = NO_CARD,
    numbering: str | None = None,
) -> list[Json]:
    hand_rules = rules.for_hand(first_upcard)
    parsed, faults = read_hands(hands, HAND_SIZE + 1, numbering)
    found = analyze_many(parsed, hand_rules)
    results: list[Json] = [
        {"melds": melds, "deadwood_cards": cards, "deadwood": count, "can_knock": knock, "gin": gin}
        for melds, cards, count, knock, gin in zip(
            map(_melds, found.runs, found.sets),
            card_names_of_many(found.deadwood_cards),
            found.deadwood,
            found.can_knock,
            found.gin,
            strict=True,
        )
    ]
    # The first fault alone, so that the reply cannot be many times the request.
    for place, fault in faults.items():
        results[place] = {"error": _error(place, fault)}
    return results
