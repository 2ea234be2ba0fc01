"""What must hold of advice at any score."""

import random
from dataclasses import replace

import numpy as np
import pytest

import gin_api as gin
from gin_api.game.referee.seats import SEATS
from tests import positions

TARGETS = [30, 100, 150, 500, 1000, 10_000]
SOME = positions.requests(12)[::9]


def advice_at(asked, target, points, **more):
    rules, score = replace(asked["rules"], target=target), dict(zip(SEATS, points, strict=False))
    return gin.advise(**asked | {"rules": rules}, score=score, **{"effort": "quick"} | more)


def by_move(advice, field):
    return {(x.action, x.card): getattr(x, field) for x in advice.options}


def test_the_chance_never_falls_as_my_score_rises_or_theirs_falls():
    luck = random.Random(1)
    for number, asked in enumerate(SOME):
        target, players = TARGETS[number % len(TARGETS)], asked["player_count"]
        points = [max(target - round(target ** luck.random()), 0) for _ in range(players)]
        effort = "quick" if number % 4 else "normal"
        before = by_move(advice_at(asked, target, points, effort=effort), "win_probability")
        seat, step = luck.randrange(players), luck.choice([1, 7, 60])
        points[seat] = max(points[seat] - step, 0) if seat else min(points[0] + step, target - 1)
        after = by_move(advice_at(asked, target, points, effort=effort), "win_probability")
        assert all(after[move] >= before[move] - 1e-4 for move in before), (number, points)


@pytest.mark.parametrize("preset", gin.PRESETS)
def test_fresh_deals_at_no_score_are_even(preset):
    views = [gin.Deal.shuffled(seed, preset).view() for seed in range(25)]
    score = {"me": 0, "opponent": 0}
    chances = [gin.advise(x, score=score, effort="quick").best.win_probability for x in views]
    assert 0.47 <= np.mean(chances) <= 0.54


@pytest.mark.parametrize(("target", "lead"), [(500, 430), (1000, 900), (1000, 400), (10_000, 9000)])
def test_far_from_the_target_the_moves_rank_by_points_whoever_leads(target, lead):
    for asked in (x for x in SOME if x["rules"].multiplier(x.get("first_upcard")) == 1):
        for points in ([lead, 0], [0, lead]):
            assert advice_at(asked, target, points).best.loss < 3


def test_a_reviews_grades_do_not_depend_on_who_leads_by_a_mile():
    record = replace(positions.play(0).record(), rules=gin.Rules(target=10_000))
    plain = gin.review(record, effort="quick").decisions
    assert max(decision.loss for decision in plain) > 2.5
    for me, opponent in [(9000, 100), (100, 9000), (5000, 4900)]:
        scored = gin.review(record, score={"me": me, "opponent": opponent}, effort="quick")
        assert [x.loss for x in scored.decisions] == pytest.approx(
            [x.loss for x in plain], abs=0.01
        )


@pytest.mark.parametrize("play_for", ["points", "game", "settlement"])
def test_an_options_numbers_agree(play_for):
    for asked in (x for x in SOME if x["player_count"] == 2):
        advice = advice_at(asked, 100, [99, 99], play_for=play_for)
        costs = [option.cost for option in advice.options]
        assert (costs[0], costs) == (0, sorted(costs))
        plain = by_move(gin.advise(**asked, effort="quick"), "expected_points")
        for option in advice.options:
            assert option.then or option.expected_points == plain[option.action, option.card]
            wins = sum(option.outcomes[way] for way in ("gin", "knock", "undercut"))
            # At 99 all, the hand's winner has the game.
            if asked["rules"].tie != "knocker" and (option.melds or advice.best.deadwood):
                assert option.win_probability == pytest.approx(
                    wins + option.outcomes["no_score"] / 2, abs=0.02
                )
            assert (option.expected_settlement is None) == (play_for != "settlement")
            assert play_for != "points" or option.cost == option.loss
        if play_for == "settlement":
            paid = [round(option.expected_settlement, 6) for option in advice.options]
            assert paid == sorted(paid, reverse=True)


@pytest.mark.parametrize(
    ("theirs", "shutout"), [(40, "double_total"), (0, "double_total"), (0, "double_points")]
)
def test_a_certain_win_is_paid_as_the_sheet_pays_it(theirs, shutout):
    mine, other = "4H 5H 6H 9C 9D 9S TS JS QS KS", "7H 8H 3H AC AD AS KC QC 2D 5S"
    rules = {"shutout": shutout, "gin_extra_boxes": 2, "box_bonus": 25}
    score = {"me": 90, "opponent": theirs}
    advice = gin.advise(
        f"{mine} 2C", rules, opponent_took=other, discards="KH", score=score, play_for="settlement"
    )
    so_far = [{"winner": name, "points": points} for name, points in score.items() if points]
    knock = {
        "knocker": {"name": "me", "hand": mine},
        "defenders": [{"name": "opponent", "hand": other}],
    }
    [payment] = gin.score_game([*score], [*so_far, knock], rules).settlement
    boxes_already_won = 0 if theirs else 50 if shutout == "double_total" else 25
    assert advice.best.expected_settlement == pytest.approx(payment.points - boxes_already_won)


def test_later_hands_are_between_equals_unless_something_says_otherwise():
    def chance(**told):
        score = {"me": 0, "opponent": 0}
        return gin.advise(
            gin.Deal.shuffled(1, {"preset": "eaai", "target": 2000}).view(), score=score, **told
        ).best.win_probability

    early = [{"knocker": "opponent", "deadwood": 9, "turns": 6}] * 8
    gins = [
        {"knocker": "opponent", "deadwood": 0, "turns": 9},
        {"knocker": "opponent", "deadwood": 4, "turns": 5},
    ]
    assert (chance(), chance(earlier_hands=gins)) == pytest.approx((0.5, 0.5), abs=0.06)
    assert min(chance(earlier_hands=early), chance(opponent_style="knocks_early")) > 0.65


def test_a_knock_that_all_but_wins_the_game_is_made(ask):
    hand = "5D 6D 7D 8D JC JH JS AH 2S 3C QC"
    reply = ask(
        "advice", hand=hand, first_upcard="KC", history=[], score={"me": 97, "opponent": 60}
    )
    assert reply["best"]["action"] == "knock"
    assert max(x["win_probability"] for x in reply["options"] if x["action"] == "discard") < 0.999


@pytest.mark.parametrize(
    ("more", "pointer", "code"),
    [
        ({"play_for": "game"}, "#/score", "missing_field"),
        ({"play_for": "settlement"}, "#/score", "missing_field"),
        ({"play_for": "money"}, "#/play_for", "invalid_value"),
        ({"play_for": "settlement", "player_count": 3, "score": {"me": 0, "opponent": 0}}, "#/play_for", "invalid_value"),
    ],
)  # fmt: skip
def test_what_cannot_be_played_for(refused, more, pointer, code):
    [fault] = refused("advice", hand="AC 2C 3C 9S 9H 4S 5S 2D QC KD 8D", **more)
    assert fault[:2] == (pointer, code)
