"""The compiled styles, which are trained against, in step with the arena's own opponents."""

import pytest

from arena.matches import play_deal
from arena.opponents import Baseline, GinHunter
from gin_api.advisor.belief.styles import HUNTER, SIMPLE
from gin_api.advisor.position import Position
from gin_api.advisor.search.habits import by_habit
from gin_api.advisor.table import state
from gin_api.game.cards.bits import each
from gin_api.game.cards.solver import least_deadwood
from tests import positions


@pytest.mark.parametrize(("style", "player"), [(SIMPLE, Baseline()), (HUNTER, GinHunter())])
def test_a_style_makes_its_twins_move_or_one_that_its_twin_likes_as_much(style, player):
    discards = 0

    def look_on(deal, move):
        nonlocal discards
        at = Position(view := deal.view()._seen)
        place = by_habit(
            style, at.observation, at.move_list, view.hand_rules, discards % 2 == 0, discards
        )
        action, taken, card = at.moves[place]
        if view.drawing:
            assert bool(taken) == (move.action == "take")
        elif move.action == "discard":
            costs = player.costs(view, {x: least_deadwood(view.hand ^ x) for x in each(view.hand)})
            assert (action, costs[card]) == (
                state.DISCARD,
                pytest.approx(costs[move.card], abs=0.03),
            )
            discards += 1
        else:
            counts = least_deadwood(view.hand ^ card), least_deadwood(view.hand ^ move.card)
            assert (action, counts[0]) == (state.KNOCK, counts[1])

    for number in range(15):
        rules, players = positions.table_for(number)
        play_deal([player] * players, rules, f"twins/{number}", onlooker=look_on)
    assert discards > 150
