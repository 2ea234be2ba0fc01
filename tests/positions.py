"""Positions from seeded play, under many rules, for property tests."""

import random
from dataclasses import replace
from functools import cache

from arena.advised import NetworkAlone
from arena.opponents import Careless
from gin_api import PRESETS
from gin_api.library.matches import play_deal

# Hollywood changes nothing in a hand, and would only make a game three times as long.
ONE_GAME = [rules for rules in PRESETS.values() if not rules.hollywood]
HOUSE_RULES = [
    {},
    {"fiftieth_card": True},
    {"opening": "eleven_cards"},
    {"throw_back": True},
    {"tie": "knocker"},
]


def table_for(number):
    """Rules and a count of players, which between them go through every kind."""
    rules = replace(random.Random(number).choice(ONE_GAME), **HOUSE_RULES[number % 5])
    return rules, (2, 2, 3, 2, 2, 4)[number % 6]


def play(number, onlooker=None):
    rules, players = table_for(number)
    table = [(Careless if (number + seat) % 3 == 0 else NetworkAlone)() for seat in range(players)]
    return play_deal(table, rules, f"positions/{number}", first=number % players, onlooker=onlooker)


@cache
def requests_of(number):
    """The arguments of `advise` at every decision of one hand."""
    asked = []
    play(number, lambda deal, _move: asked.append(deal.view().advice_request()))
    return asked


def requests(hands):
    return [request for number in range(hands) for request in requests_of(number)]
