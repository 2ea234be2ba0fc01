"""The batch route's results, joined from pieces of JSON: a hand has only microseconds."""

from collections.abc import Sequence
from functools import cache, lru_cache

from orjson import Fragment, dumps

from gin_api.game.analysis import analyze_many
from gin_api.game.cards.bits import HAND_SIZE, NO_CARD, CardBit, CardBits, json_of_many
from gin_api.game.cards.layouts import split_melds
from gin_api.game.cards.notation import read_hands
from gin_api.game.scoring.rules import Rules


@lru_cache(maxsize=8192)
def _opening(runs: CardBits, sets: CardBits) -> str:
    melds = dumps([meld.to_dict() for meld in split_melds(runs, sets)]).decode()
    return f'{{"melds":{melds},"deadwood_cards":'


@cache
def _closing(deadwood: int, can_knock: bool, gin: bool) -> str:
    return f",{dumps({'deadwood': deadwood, 'can_knock': can_knock, 'gin': gin}).decode()[1:]},"


def answer_batch(
    hands: Sequence[object],
    rules: Rules,
    first_upcard: CardBit = NO_CARD,
    numbering: str | None = None,
) -> Fragment:
    hand_rules = rules.for_hand(first_upcard)
    parsed, faults = read_hands(hands, HAND_SIZE + 1, numbering)
    runs, sets, loose, counts, knocks, gins = analyze_many(parsed, hand_rules)
    # Three pieces to a hand, joined in one pass. The third ends in a comma, and the last is cut.
    pieces = [""] * 3 * len(hands)
    pieces[0::3], pieces[1::3] = map(_opening, runs, sets), json_of_many(loose)
    pieces[2::3] = map(_closing, counts, knocks, gins)
    # The first fault alone, so that the reply cannot be many times the request.
    for place, fault in faults.items():
        pointer = "/".join(map(str, ("#/hands", place, *fault.path)))  # Numbers need no escaping.
        error = {"pointer": pointer, "code": fault.code, "detail": fault.detail}
        pieces[3 * place : 3 * place + 3] = '{"error":', dumps(error).decode(), "},"
    return Fragment(f"[{''.join(pieces)[:-1]}]")
