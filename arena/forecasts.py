"""Noting what the advisor forecasts, and what then happens."""

from collections import defaultdict

from arena.advised import Advised
from arena.calibration import POINTS_RANGE
from arena.dealer import PlayedHand, from_seat
from gin_api.advisor.results import Advice, Option
from gin_api.game import Side, score_hand
from gin_api.game.cards.solver import completions
from gin_api.game.play.legal import Move
from gin_api.game.play.state import HandState


def result_of(hand: PlayedHand) -> str:
    """How the hand ended for the first seat, as `outcomes` names it."""
    if not hand.showdown or not hand.showdown.winner:
        return "no_score"
    way = hand.showdown.outcome.removeprefix("big_")
    return way if hand.showdown.winner == "me" else f"lose_{way}"


class Forecasts:
    """An onlooker for the first seat. It sees every card, but only once the move is chosen."""

    def __init__(self, player: Advised) -> None:
        self.player = player
        # Pairs of a forecast and what happened, by what was forecast.
        self.pairs: dict[str, list[tuple[float, float]]] = defaultdict(list)
        self._advised: list[tuple[HandState, Option]] = []

    def __call__(self, state: HandState, _move: Move) -> None:
        if state.to_play == 0:
            self._advised.append((state, self.player.advice.choice))
            if not state.drawing:
                self._check_cards(state, self.player.advice)

    def _check_cards(self, state: HandState, advice: Advice) -> None:
        mine, *others = from_seat(state.cards.held, state.to_play)
        theirs, cards, briefing = others[0], advice.opponent.cards, self.player.briefing
        uniform = sum(bool(card & theirs) for card in cards) / len(cards)
        self.pairs["cards"] += [(chance, bool(card & theirs)) for card, chance in cards.items()]
        self.pairs["uniform"] += [(uniform, bool(card & theirs)) for card in cards]
        for option in advice.options:
            if option.action == "discard" and option.danger is not None:
                self.pairs["danger"].append(
                    (option.danger, bool(option.card & completions(theirs)))
                )
            elif option.action == "knock" and option.undercut_risk is not None:
                showdown = score_hand(
                    Side(hand=mine ^ option.card, melds=option.move.melds),
                    [Side(hand=hand) for hand in others],
                    briefing.rules,
                    first_upcard=briefing.first_upcard,
                )
                undercut = showdown.outcome == "undercut"
                self.pairs["undercut_risk"].append((option.undercut_risk, undercut))

    def settle(self, hands: list[PlayedHand], won_game: bool) -> None:
        """Match the forecasts so far with how their hands, and their game, ended."""
        by_state = {id(hand.state): hand for hand in hands}
        for state, option in self._advised:
            hand = by_state[id(state)]
            result = result_of(hand)
            self.pairs["outcomes"] += [(p, name == result) for name, p in option.outcomes.items()]
            expected, scored = (x / POINTS_RANGE + 0.5 for x in (option.expected_points, hand.net))
            self.pairs["expected_points"].append((expected, scored))
            if option.win_probability is not None:
                self.pairs["win_probability"].append((option.win_probability, won_game))
        self._advised = []
