"""The sparring opponents."""

import random
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar, cast

import numba
import numpy as np
import pyspiel

from gin_api.game import PlayerView
from gin_api.game.cards import solver
from gin_api.game.cards.bits import (
    DECK,
    HAND_SIZE,
    CardBit,
    CardBits,
    each,
    first_card,
    neighbours,
    same_rank,
    value,
)
from gin_api.game.cards.numberings import NUMBERINGS
from gin_api.game.play.legal import knock_with, legal_moves
from gin_api.game.play.moves import BIG_GIN, Move
from gin_api.game.play.player_view import Player
from gin_api.game.play.seats import ME, NEXT
from gin_api.game.play.view import View

Function = TypeVar("Function", bound=Callable[..., Any])

OPEN_SPIEL_CARD = NUMBERINGS["openspiel"]
OPEN_SPIEL_NUMBER = {card: number for number, card in OPEN_SPIEL_CARD.items()}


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
        counts = {move.card: solver.least_deadwood(view.hand ^ move.card) for move in legal}
        knocks = {move.card: counts[move.card] for move in legal if move.action != "discard"}
        if knocks and (view.must_knock or self.knocks(view, min(knocks.values()))):
            return knock_with(view.hand, self._cheapest(knocks))
        return Move("discard", self.discard(view, counts))

    def wants(self, view: View) -> bool:
        return bool(view.upcard & solver.completions(view.hand))

    def knocks(self, view: View, deadwood: int) -> bool:
        return True

    def discard(self, view: View, counts: dict[CardBit, int]) -> CardBit:
        """One of the cards in `counts`, which has the deadwood that each would leave."""
        return self._cheapest(self.costs(view, counts))

    def costs(self, view: View, counts: dict[CardBit, int]) -> Mapping[CardBit, float]:
        return counts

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


@compiled
def _mean_of_best_draws(hand: CardBits, unseen: CardBits) -> float:
    """The mean of the seven least deadwoods that one unseen card, and a discard, can give."""
    reached = []
    while unseen:
        drawn = hand | first_card(unseen)
        unseen ^= first_card(unseen)
        least, cards = value(drawn), drawn
        while cards:
            least = min(least, solver.least_deadwood(drawn ^ first_card(cards)))
            cards ^= first_card(cards)
        reached.append(least)
    return float(np.sort(np.array(reached))[:7].mean())


def _turns_had(view: View) -> int:
    return sum(turn.seat == ME and turn.draw != "pass" for turn in view.turns)


class GinHunter(Baseline):
    """After the published policy of MARJJ: builds a hand, defends, and soon knocks only on gin."""

    def wants(self, view: View) -> bool:
        drawn = view.hand | view.upcard
        if view.upcard & solver.least_loose(drawn):
            return False
        after = min(solver.least_deadwood(drawn ^ card) for card in each(view.hand))
        return after < solver.least_deadwood(view.hand)

    def knocks(self, view: View, deadwood: int) -> bool:
        return deadwood == 0 or _turns_had(view) < 3

    def costs(self, view: View, counts: dict[CardBit, int]) -> Mapping[CardBit, float]:
        unseen, theirs = view.unseen, view.known[NEXT]
        melding, meldable = solver.completions(theirs), solver.completions(unseen | theirs)
        future = 18 * 0.9 ** _turns_had(view)

        def cost(card: CardBit) -> float:
            fits = 20 if card & melding else 0
            fits = fits or (10 if theirs & (same_rank(card) | neighbours(card)) else 0)
            safe = 0 if card & meldable else 20
            outlook = _mean_of_best_draws(view.hand ^ card, unseen)
            return counts[card] + future * outlook + fits - safe

        return {card: cost(card) for card in counts}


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
            return Move("discard", OPEN_SPIEL_CARD[action])
        return knock_with(view.hand, OPEN_SPIEL_CARD[self.bot.step(state.child(action))])


OPPONENTS: dict[str, Callable[[], Player]] = {
    "openspiel": OpenSpielBot,
    "baseline": Baseline,
    "hunter": GinHunter,
    "careless": Careless,
}
