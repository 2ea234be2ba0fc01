"""A bot against ours."""

import statistics

import pytest

import gin_api as gin
from arena.opponents import Baseline, GinHunter


def test_a_player_against_itself_is_level_because_each_deal_is_mirrored():
    def hasty(view):
        last = view.legal_moves[-1]
        return view.analysis().discards[0].card if last.action == "discard" else last

    assert gin.match(hasty, hasty, hands=9).to_dict() == {"hands": 10, "points": 0, "margin": 0}


def test_the_points_and_their_interval_match_arithmetic_done_separately(monkeypatch):
    nets = iter(points := [10, 20, -5, 5, 30, 0, -20, 0])
    monkeypatch.setattr("gin_api.library.matches.net_points", lambda _deal: next(nets))
    result = gin.match(Baseline(), GinHunter(), hands=8, seed="a day", rules="eaai")
    margin = 3.182 * statistics.stdev([15, 0, 15, -10]) / 2
    assert result.interval == pytest.approx((sum(points) / 8 - margin, 5 + margin), abs=0.02)
    assert str(result) == "+5.0 ± 19.5 points a hand, over 8 hands."


def test_an_illegal_move_names_the_player_the_hand_and_the_move():
    def clumsy(_view):
        return "discard 7H"

    with pytest.raises(
        gin.InvalidInputError, match=r"In hand 1, clumsy held .* played .discard 7H"
    ) as refusal:
        gin.match(Baseline(), clumsy)
    assert refusal.value.faults[0].path == ("b",)


def test_a_player_must_be_a_function():
    with pytest.raises(gin.InvalidInputError, match="b must be a function"):
        gin.match(Baseline(), "club")
