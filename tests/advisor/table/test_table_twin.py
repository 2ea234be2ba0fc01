"""The compiled table, which training and the search play on, against the referee."""

import numpy as np
import pytest

from gin_api.advisor.network.position import Position
from gin_api.advisor.table import state as twin
from gin_api.advisor.table.observation import OBSERVATION, observe
from gin_api.game.cards.card import bits_of
from gin_api.game.referee.legal import legal_moves
from gin_api.game.referee.seats import SEATS
from tests import positions

ACTIONS = {"draw_stock": twin.DRAW_STOCK, "pass": twin.PASS, "discard": twin.DISCARD}


def as_twin(move, taken):
    return twin.TableMove(ACTIONS.get(move.action, twin.KNOCK), taken, bits_of(move.card))


def summary(observation):
    """An observation without its unused places. After a draw, nothing is on offer."""
    turns = {
        name: observation[name][: observation["recalled"]].tolist()
        for name in ("offered", "took", "threw")
    }
    drawn = {"upcard": 0} if observation["hand"].bit_count() > 10 else {}
    return {name: observation[name] for name in OBSERVATION.names} | turns | drawn


@pytest.mark.parametrize("number", range(60))
def test_the_twin_keeps_step_with_the_referee(number):
    table, observation, endings = np.zeros(1, twin.TABLE)[0], np.zeros(1, OBSERVATION)[0], []

    def look_on(deal, move):
        state = deal._state
        view = state.view()
        position, legal = Position(view), legal_moves(view)
        if view.drawing:
            takes = any(each.taken for each in position.moves)
            assert takes == any(each.action == "take" for each in legal)
            assert position.moves[0] == as_twin(legal[-1], 0)
        else:
            assert sorted(position.moves) == sorted(as_twin(each, view.taken) for each in legal)
        if not table["players"]:
            for name in twin.TABLE.names:
                table[name] = position.table[name]
            table["to_play"], table["hands"][: view.players] = state.to_play, state.cards.held
        assert table["to_play"] == state.to_play
        if not view.taken:  # The twin takes and throws in one move.
            observe(table, (state.to_play + 1) % view.players, observation)
            assert summary(observation) == summary(position.observation)

        if move.action == "take":
            return
        made = as_twin(move, view.taken)
        if move.action == "draw_stock":
            table["undrawn"] = state._stock_order[-state.stock]
        if made.action == twin.KNOCK:
            endings.append((table.copy(), made))
        elif twin.kills_the_hand(made, view.stock, view.hand_rules):
            endings.append(None)
        else:
            twin.play(table, made)

    hand = positions.play(number, look_on)
    [ending], showdown = endings, hand.outcome().showdown
    assert (ending is None) == (showdown is None)
    if ending:
        shown, rules = showdown.knocker.layout, hand._state.hand_rules
        winner, _, difference, bonus = twin.show_down(
            ending[0], shown.runs.bits, shown.sets.bits, shown.deadwood_cards.bits, rules
        )
        assert (SEATS[winner] if winner >= 0 else None) == showdown.winner
        assert (difference + bonus) * rules.multiplier == showdown.points


def test_a_sight_is_the_same_whatever_the_hidden_cards():
    views = []

    def look_on(deal, _move):
        views.append((deal.view()._seen, list(deal._state.cards.held), deal._state.to_play))

    positions.play(0, look_on)
    for view, hands, seat in views:
        position = Position(view)
        blind = summary(position.observation)
        position.table["hands"][1], position.table["undrawn"] = (
            hands[1 - seat],
            view.unseen & ~hands[1 - seat],
        )
        observe(position.table, 1, position.observation)
        assert summary(position.observation) == blind
