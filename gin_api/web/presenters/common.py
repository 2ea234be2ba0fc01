"""What every kind of reply has in it."""

from functools import cache
from typing import Any, TypeAlias

from gin_api.game.cards.bits import card_names
from gin_api.game.cards.layouts import Layout, Meld
from gin_api.game.scoring.rules import Rules

Json: TypeAlias = dict[str, Any]


def rules(given: Rules) -> Json:
    return vars(given)


@cache
def meld(given: Meld) -> Json:
    return {"type": given.type, "cards": card_names(given.cards)}


def layout_fields(layout: Layout) -> Json:
    return {
        "melds": [meld(each) for each in layout.melds],
        "deadwood_cards": card_names(layout.deadwood_cards),
        "deadwood": layout.deadwood,
    }
