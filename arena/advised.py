"""A player who always follows the advisor, and notes how its forecasts turn out."""

from dataclasses import dataclass, field
from typing import Any

from arena.dealer import from_seat
from arena.player import Player
from gin_api.advisor import advise
from gin_api.advisor.advice import Effort
from gin_api.advisor.kinds import Style
from gin_api.game import Side, score_hand
from gin_api.game.cards.solver import completions
from gin_api.game.play.legal import Move
from gin_api.game.play.seats import NEXT
from gin_api.game.play.state import HandState
from gin_api.game.play.view import View

FORMS = ("history", "memory", "blind")


@dataclass
class Advised(Player):
    """`blind` knows only its own cards, the upcard and the size of the stock."""

    effort: Effort = "normal"
    style: Style = "unknown"
    form: str = "history"
    # Pairs of a forecast chance and whether it happened, by what was forecast.
    forecasts: dict[str, list[tuple[float, bool]]] = field(default_factory=dict)

    def _from_memory(self, view: View) -> dict[str, Any]:
        seen = {"history": None, "taken": view.taken, "stock": view.stock}
        if self.form == "blind":
            return seen | {"discards": view.pile[-1:]}
        took = [turn.card for turn in view.turns if turn.seat == NEXT and turn.draw == "pile"]
        held = [card for card in took if card not in view.pile]
        return seen | {"discards": view.pile, "opponent_took": held}

    def move(self, view: View) -> Move:
        request: dict[str, Any] = {**self.briefing.request(view), "score": self.briefing.score}
        # Only a history can say that the first upcard is on offer.
        if self.form != "history" and any(turn.discard for turn in view.turns):
            request |= self._from_memory(view)
        self.advice = advise(**request, opponent_style=self.style, effort=self.effort)
        best = self.advice.best
        melds = tuple(meld.cards for meld in best.layout.melds) if best.layout else None
        return Move(best.action, best.card, melds)

    def check_forecasts(self, state: HandState) -> None:
        """Look at the other hands, for the record only: the move is already chosen."""
        if state.drawing:
            return
        advice, briefing = self.advice, self.briefing
        mine, *others = from_seat(state.cards.held, state.to_play)
        theirs, cards = others[0], advice.opponent.cards
        uniform = sum(bool(card & theirs) for card in cards) / len(cards)
        noted = {
            "cards": [(chance, bool(card & theirs)) for card, chance in cards.items()],
            "uniform": [(uniform, bool(card & theirs)) for card in cards],
            "danger": [],
            "undercut_risk": [],
        }
        for option in advice.options:
            if option.action == "discard" and option.danger is not None:
                noted["danger"].append((option.danger, bool(option.card & completions(theirs))))
            elif option.action == "knock" and option.layout and option.undercut_risk is not None:
                melds = tuple(meld.cards for meld in option.layout.melds)
                showdown = score_hand(
                    Side(hand=mine ^ option.card, melds=melds),
                    [Side(hand=hand) for hand in others],
                    briefing.rules,
                    first_upcard=briefing.first_upcard,
                )
                noted["undercut_risk"].append(
                    (option.undercut_risk, showdown.outcome == "undercut")
                )
        for name, pairs in noted.items():
            self.forecasts.setdefault(name, []).extend(pairs)
