"""The sparring opponents."""

import random
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
import pyspiel

from arena.dealer import Deal, Ending, Player
from gin_api.game.cards import solver
from gin_api.game.cards.bits import (
    DECK,
    NAMES,
    RANKS,
    Card,
    Cards,
    each,
    first_card,
    neighbours,
    same_rank,
    value,
)
from gin_api.game.hand_rules import DEAD_STOCK

Function = TypeVar("Function", bound=Callable[..., Any])

# OpenSpiel numbers the deck by suit, in this order, and then by rank.
OPEN_SPIEL_NUMBER = {
    card: "SCDH".index(name[1]) * len(RANKS) + RANKS.index(name[0]) for card, name in NAMES.items()
}
_OPEN_SPIEL_CARD = {number: card for card, number in OPEN_SPIEL_NUMBER.items()}


def compiled(function: Function) -> Function:
    """Uncached, because it calls kernels in other folders."""
    return cast(Function, numba.njit(nogil=True)(function))


class Baseline(Player):
    """The EAAI-2021 baseline: takes what melds, leaves least deadwood, knocks at once."""

    def takes(self, upcard: Card) -> bool:
        if len(self.deal.stock) <= DEAD_STOCK:
            return solver.knock_prospects(self.hand | upcard, upcard, self.hand_rules)[0]
        return self.wants(upcard)

    def wants(self, upcard: Card) -> bool:
        return bool(upcard & solver.completions(self.hand))

    def counts(self) -> dict[Card, int]:
        cards = each(solver.legal_discards(self.hand, self.deal.taken, self.hand_rules))
        return {card: solver.least_deadwood(self.hand ^ card) for card in cards}

    def knocks(self, deadwood: int) -> bool:
        return True

    def discard(self, counts: dict[Card, int]) -> Card:
        least = min(counts.values())
        return self.luck.choice([card for card, count in counts.items() if count == least])

    def ends(self) -> Ending:
        counts = self.counts()
        legal = {
            card: count
            for card, count in counts.items()
            if count <= self.hand_rules.knock_limit
            and solver.knock_prospects(self.hand ^ card, 0, self.hand_rules)[0]
        }
        forced = self.deal.taken and len(self.deal.stock) <= DEAD_STOCK
        if legal and (forced or self.knocks(min(legal.values()))):
            return Ending(Baseline.discard(self, legal), knock=True)
        return Ending(self.discard(counts))


class Careless(Baseline):
    """The baseline, except that one move in five is made at random."""

    def wants(self, upcard: Card) -> bool:
        return self.luck.random() < 0.5 if self.luck.random() < 0.2 else super().wants(upcard)

    def discard(self, counts: dict[Card, int]) -> Card:
        slips = self.luck.random() < 0.2
        return self.luck.choice(list(counts)) if slips else super().discard(counts)

    def knocks(self, deadwood: int) -> bool:
        return deadwood == 0 or self.luck.random() >= 0.2


@compiled
def _mean_of_best_draws(hand: Cards, unseen: Cards) -> float:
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


class GinHunter(Baseline):
    """After the published policy of MARJJ: builds a hand, defends, and soon knocks only on gin."""

    def wants(self, upcard: Card) -> bool:
        drawn = self.hand | upcard
        if upcard & solver.least_loose(drawn):
            return False
        after = min(solver.least_deadwood(drawn ^ card) for card in each(self.hand))
        return after < solver.least_deadwood(self.hand)

    def knocks(self, deadwood: int) -> bool:
        return deadwood == 0 or self.deal.turn(self.seat) < 3

    def discard(self, counts: dict[Card, int]) -> Card:
        deal = self.deal
        unseen = DECK & ~(self.hand | deal.seen())
        theirs = deal.known(deal.after(self.seat))
        future = 18 * 0.9 ** deal.turn(self.seat)

        def cost(card: Card) -> float:
            fits = 20 if card & solver.completions(theirs) else 0
            fits = fits or (10 if theirs & (same_rank(card) | neighbours(card)) else 0)
            safe = 0 if card & solver.completions(unseen | theirs) else 20
            outlook = _mean_of_best_draws(self.hand ^ card, unseen)
            return counts[card] + future * outlook + fits - safe

        return min(counts, key=cost)


class OpenSpielBot(Player):
    """OpenSpiel's `SimpleGinRummyBot`, kept in step on an OpenSpiel game of its own."""

    def begin(self, deal: Deal, seat: int, luck: random.Random) -> None:
        super().begin(deal, seat, luck)
        game = pyspiel.load_game("gin_rummy")
        self.bot = pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), seat)
        self.state = game.new_initial_state()
        for card in (*each(deal.hands[0]), *each(deal.hands[1]), deal.first_upcard):
            self.state.apply_action(OPEN_SPIEL_NUMBER[card])
        self.applied = 0

    def _act(self) -> int:
        rummy, actions = pyspiel.gin_rummy, []
        for event in self.deal.events:
            if event.draw == "stock":
                actions += [rummy.DRAW_STOCK_ACTION, OPEN_SPIEL_NUMBER[event.card]]
            else:
                actions += [rummy.PASS_ACTION if event.draw == "pass" else rummy.DRAW_UPCARD_ACTION]
            actions += [OPEN_SPIEL_NUMBER[event.discard]] if event.discard else []
        for action in actions[self.applied :]:
            self.state.apply_action(action)
        self.applied = len(actions)
        return int(self.bot.step(self.state))

    def takes(self, upcard: Card) -> bool:
        return bool(self._act() == pyspiel.gin_rummy.DRAW_UPCARD_ACTION)

    def ends(self) -> Ending:
        action = self._act()
        knock = action == pyspiel.gin_rummy.KNOCK_ACTION
        if knock:
            action = self.bot.step(self.state.child(action))
            self.bot.restart()  # It may have to play on after all.
        if _OPEN_SPIEL_CARD[action] != self.deal.taken:
            return Ending(_OPEN_SPIEL_CARD[action], knock)
        # OpenSpiel lets a taken card go straight back. Here the next best must go instead.
        stand_in = Baseline()
        stand_in.begin(self.deal, self.seat, self.luck)
        return stand_in.ends()


OPPONENTS: dict[str, type[Player]] = {
    "openspiel": OpenSpielBot,
    "baseline": Baseline,
    "hunter": GinHunter,
    "careless": Careless,
}
