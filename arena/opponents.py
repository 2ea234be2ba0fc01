"""The sparring opponents."""

import random
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar, cast

import numba
import pyspiel

from gin_api import PlayerView
from gin_api.advisor.network.position import Position
from gin_api.advisor.network.styles import HUNTER
from gin_api.advisor.search.habits import by_habit
from gin_api.advisor.table import state as table
from gin_api.game.cards import solver
from gin_api.game.cards.bits import (
    DECK,
    HAND_SIZE,
    CardBit,
    CardBits,
    each,
    first_card,
)
from gin_api.game.cards.card import CARDS, bits_of
from gin_api.game.cards.numberings import NUMBERINGS
from gin_api.game.referee.legal import knock_with, legal_moves
from gin_api.game.referee.moves import BIG_GIN, DRAW_STOCK, PASS, Move
from gin_api.game.referee.view import View
from gin_api.library.games import Player

Function = TypeVar("Function", bound=Callable[..., Any])

OPEN_SPIEL_CARD = NUMBERINGS["openspiel"]
OPEN_SPIEL_NUMBER = {card: number for number, card in enumerate(OPEN_SPIEL_CARD)}


def compiled(function: Function) -> Function:
    """Uncached, because it calls kernels in other folders."""
    return cast(Function, numba.njit(nogil=True)(function))


class Baseline:
    """The EAAI-2021 baseline: takes what melds, leaves least deadwood, knocks at once."""

    def __call__(self, shown: PlayerView) -> Move:
        view = shown._seen
        # The same position gets the same luck, whichever process plays it and in whatever order.
        self.chance = random.Random(f"{view.hand}/{len(view.turns)}")
        return self.move(view)

    def move(self, view: View) -> Move:
        legal = legal_moves(view)
        if view.drawing:
            takes = len(legal) == 1 or view.must_knock or self.wants(view)
            return legal[0] if takes else legal[-1]
        if BIG_GIN in legal:
            return BIG_GIN
        thrown = [(move.action, bits_of(move.card)) for move in legal]
        counts = {card: solver.least_deadwood(view.hand ^ card) for _, card in thrown}
        knocks = {card: counts[card] for action, card in thrown if action != "discard"}
        if knocks and (view.must_knock or self.knocks(view, min(knocks.values()))):
            return knock_with(view.hand, self._cheapest(knocks), view.hand_rules)
        return Move("discard", CARDS[self.discard(view, counts)])

    def wants(self, view: View) -> bool:
        return bool(view.upcard & solver.completions(view.hand))

    def knocks(self, view: View, deadwood: int) -> bool:
        return True

    def discard(self, view: View, counts: dict[CardBit, int]) -> CardBit:
        """One of the cards in `counts`, which has the deadwood that each would leave."""
        return self._cheapest(counts)

    def _cheapest(self, costs: Mapping[CardBit, float]) -> CardBit:
        least = min(costs.values())
        return self.chance.choice([card for card, cost in costs.items() if cost == least])


class Careless(Baseline):
    """The baseline, except that one move in five is made at random."""

    def slips(self) -> bool:
        return self.chance.random() < 0.2

    def wants(self, view: View) -> bool:
        return self.chance.random() < 0.5 if self.slips() else super().wants(view)

    def discard(self, view: View, counts: dict[CardBit, int]) -> CardBit:
        return self.chance.choice(list(counts)) if self.slips() else super().discard(view, counts)

    def knocks(self, view: View, deadwood: int) -> bool:
        return deadwood == 0 or not self.slips()


class GinHunter:
    """After the published policy of MARJJ: builds a hand, defends, and soon knocks only on gin."""

    def __call__(self, shown: PlayerView) -> Move:
        at = Position(view := shown._seen)
        luck = random.Random(f"{view.hand}/{len(view.turns)}").getrandbits(62)
        place = by_habit(HUNTER, at.observation, at.move_list, view.hand_rules, False, luck)
        return move_for(view, at.moves[place])


def move_for(view: View, move: table.TableMove) -> Move:
    """The next move of a turn that a kernel has chosen whole."""
    if move.action in (table.DRAW_STOCK, table.PASS):
        return PASS if move.action == table.PASS else DRAW_STOCK
    if view.drawing:
        return Move("take", CARDS[view.upcard])
    if move.action == table.DISCARD:
        return Move("discard", CARDS[move.card])
    return knock_with(view.hand, move.card, view.hand_rules) if move.card else BIG_GIN


@cache
def _open_spiel_table(knock_limit: int) -> tuple[Any, Any]:
    """A state before the deal, and a bot. Each takes as long to make as a hand does to play."""
    game = pyspiel.load_game("gin_rummy", {"knock_card": knock_limit})
    return game.new_initial_state(), pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), 0)


class OpenSpielBot:
    """OpenSpiel's `SimpleGinRummyBot`. It may throw back what it took, so it needs `throw_back`.

    It looks only at its hand and the upcard, so each decision is put to it as a fresh deal.
    """

    def __call__(self, shown: PlayerView) -> Move:
        rules, view = shown.rules, shown._seen
        if not rules.throw_back or rules.max_deadwood_cards is not None:
            raise ValueError("OpenSpiel's bot needs throw_back, and knows no max_deadwood_cards.")
        self.undealt, self.bot = _open_spiel_table(view.hand_rules.knock_limit)
        return self.move(view)

    def _dealt(self, hand: CardBits, upcard: CardBit) -> Any:
        state = self.undealt.clone()
        other_hand = each(DECK ^ hand ^ upcard)[:HAND_SIZE]
        for card in (*each(hand), *other_hand, upcard):
            state.apply_action(OPEN_SPIEL_NUMBER[card])
        self.bot.restart()
        return state

    def move(self, view: View) -> Move:
        rummy = pyspiel.gin_rummy
        if view.drawing:
            legal = legal_moves(view)
            if len(legal) == 1 or view.must_knock:
                return legal[0]
            takes = self.bot.step(self._dealt(view.hand, view.upcard)) == rummy.DRAW_UPCARD_ACTION
            return legal[0] if takes else legal[-1]
        eleventh = first_card(view.hand)
        state = self._dealt(view.hand ^ eleventh, eleventh).child(rummy.DRAW_UPCARD_ACTION)
        if (action := self.bot.step(state)) != rummy.KNOCK_ACTION:
            return Move("discard", CARDS[OPEN_SPIEL_CARD[action]])
        return knock_with(
            view.hand, OPEN_SPIEL_CARD[self.bot.step(state.child(action))], view.hand_rules
        )


OPPONENTS: dict[str, Callable[[], Player]] = {
    "openspiel": OpenSpielBot,
    "baseline": Baseline,
    "hunter": GinHunter,
    "careless": Careless,
}
