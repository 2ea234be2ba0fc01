"""Noting what the advisor forecasts, and what then happens."""

from collections import defaultdict
from typing import cast

from arena.advised import Advised
from arena.calibration import POINTS_RANGE
from gin_api import Cards, Side, score_hand
from gin_api.advisor.advice.results import Advice, Option
from gin_api.game.cards.card import cards_of
from gin_api.game.cards.solver import completions
from gin_api.game.play.deal import BaseDeal
from gin_api.library.matches import net_points


def result_of(hand: BaseDeal) -> str:
    """How the hand ended for the first seat, as `outcomes` names it."""
    end = hand.outcome()
    if not (end and end.showdown and end.winner):
        return "no_score"
    way = end.showdown.outcome.removeprefix("big_")
    return way if end.winner == "me" else f"lose_{way}"


class Forecasts:
    """An onlooker for the first seat. It sees every card, but only once the move is chosen."""

    def __init__(self, player: Advised) -> None:
        self.player = player
        # Pairs of a forecast and what happened, by what was forecast.
        self.pairs: dict[str, list[tuple[float, float]]] = defaultdict(list)
        self._advised: list[tuple[BaseDeal, Option]] = []

    def __call__(self, deal: BaseDeal, _move: object) -> None:
        if deal.to_play == "me":
            self._advised.append((deal, self.player.advice.choice))
            if self.player.advice.decision == "discard":
                self._check_cards(deal, self.player.advice)

    def _check_cards(self, deal: BaseDeal, advice: Advice) -> None:
        mine, *others = (hand or Cards() for hand in deal.hands.values())
        theirs, cards = others[0], advice.opponent.cards
        uniform = sum(card in theirs for card in cards) / len(cards)
        self.pairs["cards"] += [(chance, card in theirs) for card, chance in cards.items()]
        self.pairs["uniform"] += [(uniform, card in theirs) for card in cards]
        for option in advice.options:
            if option.action == "discard" and option.danger is not None:
                feeds = option.card in cards_of(completions(theirs.bits))
                self.pairs["danger"].append((option.danger, feeds))
            elif option.action == "knock" and option.undercut_risk is not None:
                showdown = score_hand(
                    Side(hand=mine - option.card, melds=option.move.melds),
                    [Side(hand=hand) for hand in others],
                    deal.rules,
                    first_upcard=deal.first_upcard,
                )
                undercut = showdown.outcome == "undercut"
                self.pairs["undercut_risk"].append((option.undercut_risk, undercut))

    def match_results(self, won_game: bool) -> None:
        """Match the forecasts so far with how their hands, and their game, ended."""
        for hand, option in self._advised:
            result = result_of(hand)
            chances = cast(dict[str, float], option.outcomes)
            self.pairs["outcomes"] += [(p, name == result) for name, p in chances.items()]
            expected, scored = (
                x / POINTS_RANGE + 0.5 for x in (option.expected_points, net_points(hand))
            )
            self.pairs["expected_points"].append((expected, scored))
            if option.win_probability is not None:
                self.pairs["win_probability"].append((option.win_probability, won_game))
        self._advised = []
