"""The batch route's results, built column by column: a hand has only microseconds."""

from collections.abc import Sequence
from functools import lru_cache

from gin_api.game.analysis import analyze_many
from gin_api.game.cards.bits import HAND_SIZE, NO_CARD, Card, Cards, card_names_of_many
from gin_api.game.cards.layouts import split_melds
from gin_api.game.cards.notation import parse_cards
from gin_api.game.cards.numberings import Numbering
from gin_api.game.faults import InvalidInputError
from gin_api.game.scoring.rules import Rules
from gin_api.web.presenters.common import Json, meld
from gin_api.web.problems import fault_json


@lru_cache(maxsize=8192)
def _melds(runs: Cards, sets: Cards) -> list[Json]:
    return [meld(each) for each in split_melds(runs, sets)]


def answer_batch(
    hands: Sequence[object],
    rules: Rules,
    first_upcard: Card = NO_CARD,
    numbering: Numbering | None = None,
) -> list[Json]:
    hand_rules = rules.for_hand(first_upcard)
    parsed, errors = [], {}
    for place, hand in enumerate(hands):
        try:
            parsed.append(parse_cards(hand, 1, HAND_SIZE + 1, numbering=numbering))
        except InvalidInputError as error:
            # The first fault alone, so that the reply cannot be many times the request.
            errors[place] = fault_json(error.faults[0].under("hands", place))
            parsed.append(NO_CARD)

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
    for place, problem in errors.items():
        results[place] = {"error": problem}
    return results
