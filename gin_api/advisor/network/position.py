"""A player's view, set out on a table for the kernels."""

from typing import Any, NamedTuple

import numpy as np

from gin_api.advisor.kernel import Ints
from gin_api.advisor.network.layers import READING, aligned_zeros
from gin_api.advisor.network.rule_features import as_trained
from gin_api.advisor.table.moves import MOST_MOVES, MOVE_LIST, list_moves
from gin_api.advisor.table.observation import OBSERVATION, observe
from gin_api.advisor.table.state import TABLE, TURNS_KEPT, TableMove
from gin_api.game.referee.seats import ME, NEXT
from gin_api.game.referee.view import View

_SHORTLISTS = 2048


class Space(NamedTuple):
    """What the kernels work in. Of the first three there are two: mine now, and to play on."""

    tables: Any
    observations: Any
    move_lists: Any
    readings: Any
    shortlists: Ints  # Rows of a key, and a shortlist of moves.


class Position:
    """One decision. The other hands on its `table` are empty until a sample is put there."""

    def __init__(self, view: View) -> None:
        self.view, self.trained_rules = view, as_trained(view.hand_rules)
        tables, observations, lists = (np.zeros(2, x) for x in (TABLE, OBSERVATION, MOVE_LIST))
        self.table, self.observation, self.move_list = tables[0], observations[0], lists[0]
        self.readings = aligned_zeros(MOST_MOVES, READING)
        shortlists = np.zeros((_SHORTLISTS, 2), np.int64)
        self.space = Space(tables, observations, lists, self.readings, shortlists)
        self._set_out(view)
        observe(self.table, NEXT, self.observation)
        list_moves(self.observation, view.hand_rules, self.move_list)
        move_list, count = self.move_list, self.move_list["count"]
        columns = (move_list[name][:count].tolist() for name in ("actions", "taken", "cards"))
        self.moves = list(map(TableMove, *columns))
        self.counts: Ints = move_list["deadwood"][:count]

    def _set_out(self, view: View) -> None:
        table = self.table
        table["players"], table["stock"], table["offers"] = view.players, view.stock, view.offers
        table["hands"][ME], table["known"][: view.players] = view.hand, view.known
        table["pile"][: len(view.pile)], table["depth"] = view.pile, len(view.pile)
        table["upcard"], table["taken"] = view.upcard, view.taken
        table["from_memory"] = view.from_memory
        for turn in view.turns:
            table["just_thrown"] *= turn.draw != "stock"
            table["just_thrown"][turn.seat] |= turn.discard
        if not (view.drawing or view.taken):
            table["just_thrown"] = 0
        for seat in range(view.players):
            turns = [turn for turn in view.turns if turn.seat == seat]
            table["turns"][seat] = len(turns)
            offered, took, threw = (table[name][seat] for name in ("offered", "took", "threw"))
            for number, turn in enumerate(turns):
                place = number % TURNS_KEPT
                offered[place], took[place] = turn.upcard, turn.draw == "pile"
                threw[place] = turn.discard
