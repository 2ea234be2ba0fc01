"""The table against a plain recursion over every score."""

from functools import cache

import numpy as np
import pytest

from gin_api import Rules
from gin_api.advisor.network.styles import SIMPLE, SOUND, STYLE_COUNT
from gin_api.advisor.network.tallies import load_tallies, nearest_preset
from gin_api.advisor.stakes.game_table import GameTable

NOTHING = np.zeros(1, int)


def by_table(rules, score, style=SOUND):
    table = GameTable(rules, score, np.eye(STYLE_COUNT)[style])
    return np.ravel(table.after(0, NOTHING, NOTHING))


def by_recursion(rules, score, style):
    """My chance of the game, and my settlement if the shutout doubles the game bonus."""
    wins, hands = load_tallies().wins[nearest_preset(rules), style], {}
    for seat in range(len(score)):
        for (way, difference), chance in np.ndenumerate(wins[min(seat, 1)]):
            bonus = (rules.gin_bonus, rules.knock_bonus, rules.undercut_bonus)[way]
            extra = (rules.gin_extra_boxes, 0, rules.undercut_extra_boxes)[way]
            for times in (1, 1, 1, 2 if rules.spade_doubles else 1) if chance else ():
                hand = seat, times * (bonus + difference * (len(score) - 1)), 1 + times * extra
                hands[hand] = hands.get(hand, 0) + chance
    total = sum(hands.values())

    @cache
    def worth(score):
        if max(score) >= rules.target:
            won = score[0] >= rules.target
            bonus = rules.game_bonus * (1 + (min(score) == 0))
            return won, score[0] - score[1] + (bonus if won else -bonus)
        chance = paid = 0
        for (seat, points, boxes), often in hands.items():
            later = worth((*score[:seat], score[seat] + points, *score[seat + 1 :]))
            chance += often / total * later[0]
            paid += often / total * (later[1] + rules.box_bonus * (-boxes if seat else boxes))
        return chance, paid

    return worth(score)


@pytest.mark.parametrize(
    ("rules", "score", "style"),
    [
        ({"target": 40}, (0, 0), SOUND),
        ({"target": 40}, (12, 0), SOUND),
        ({"target": 40, "gin_extra_boxes": 2, "spade_doubles": True}, (0, 9), SIMPLE),
        ({}, (99, 50), SOUND),
        ({"gin_bonus": 500}, (70, 55), SIMPLE),
        ({}, (90, 75, 80), SOUND),
    ],
)
def test_it_agrees_with_the_recursion(rules, score, style):
    rules = Rules(**rules)
    (chance, paid), expected = by_table(rules, score, style), by_recursion(rules, score, style)
    assert chance == pytest.approx(expected[0], abs=0.003)
    assert len(score) > 2 or paid == pytest.approx(expected[1], abs=1)


@pytest.mark.parametrize("target", [1, 100, 1000, 10_000])
def test_equals_share_the_game_from_either_seat(target):
    rules = Rules(target=target, shutout="double_total")
    for score in [(0, 0), (target - 1, 0), (target // 2, target // 2 - 9), (-target, 0)]:
        mine, theirs = by_table(rules, score), by_table(rules, score[::-1])
        assert mine + theirs == pytest.approx([1, 0], abs=1e-4)
    for players in (3, 4):
        assert by_table(rules, (0,) * players)[0] == pytest.approx(1 / players, abs=0.003)


def test_a_long_game_agrees_with_a_simulation():
    rules, random = Rules(target=2000), np.random.default_rng(1)
    wins = load_tallies().wins[nearest_preset(rules), SOUND, 0]
    points = (np.array([[20], [0], [10]]) + np.arange(wins.shape[1])).ravel()
    hands = random.choice(points, (8000, 260), p=wins.ravel() / wins.sum())
    mine = random.random(hands.shape) < 0.5
    short = [
        ((hands * won).cumsum(axis=1) < x).sum(axis=1) for won, x in ((mine, 1700), (~mine, 2000))
    ]
    assert by_table(rules, (300, 0))[0] == pytest.approx(np.mean(short[0] < short[1]), abs=0.015)
