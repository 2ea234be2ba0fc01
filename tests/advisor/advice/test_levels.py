"""The moves that each level makes. Their strength is measured in the arena."""

import pytest

from gin_api import advise, card_names
from tests import naive, positions

BELOW_EXPERT = ["beginner", "casual", "club"]


def test_each_level_gives_up_more_than_the_one_above_but_breaks_no_meld():
    losses = dict.fromkeys([*BELOW_EXPERT, "expert"], 0)
    for asked in positions.requests(10):
        plain = advise(**asked, effort="quick")
        for level in losses:
            advice = advise(**asked, effort="quick", level=level)
            assert advice.options == plain.options
            losses[level] += advice.choice.loss
            if advice.choice.action == "discard" and advice.choice.deadwood > advice.best.deadwood:
                assert advice.choice.deadwood <= naive.deadwood(card_names(asked["hand"]))
    assert losses["beginner"] > losses["casual"] > losses["club"] > losses["expert"] == 0


@pytest.mark.parametrize("level", BELOW_EXPERT)
def test_no_level_misses_a_gin(ask, level):
    for seed in range(5):
        settings = {"level": level, "seed": seed, "effort": "quick"}
        assert (
            ask("advice", hand="AC 2C 3C 7D 7H 7S JS QS KS 9D", discards="4C", **settings)[
                "choice"
            ]["action"]
            == "take"
        )
        assert (
            ask("advice", hand="AC 2C 3C 7D 7H 7S JS QS KS 9D 4C", **settings)["choice"]["action"]
            == "gin"
        )


def test_a_beginner_knocks_at_once(ask):
    late = {
        "hand": "2C 3C 4C 7D 7H 7S TS JS QS 3D KC",
        "discards": "KH KD QH QD JH JD TC TD 9C 9D 8C 8H",
    }
    reply = ask("advice", **late, rules="eaai", level="beginner")
    assert (reply["best"]["action"], reply["choice"]["action"]) == ("discard", "knock")


def test_with_no_level_the_choice_is_the_best(ask):
    reply = ask("advice", hand="AC 2C 3C 9S 9H 4S 5S 2D QC KD 8D")
    assert reply["choice"] == reply["best"]
