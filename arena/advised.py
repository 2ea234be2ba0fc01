"""A player who always follows the advisor, and notes how its forecasts turn out."""

from dataclasses import dataclass, field
from typing import Any

from arena.dealer import Ending, Player
from gin_api.advisor import advise
from gin_api.advisor.advice import Effort
from gin_api.advisor.kinds import Style
from gin_api.advisor.position import SEATS
from gin_api.advisor.results import Advice
from gin_api.game import Side, score_hand
from gin_api.game.cards.bits import HAND_SIZE, NO_CARD, Card
from gin_api.game.cards.solver import completions

FORMS = ("history", "memory", "blind")


@dataclass
class Advised(Player):
    """`blind` knows only its own cards, the upcard and the size of the stock."""

    effort: Effort = "normal"
    style: Style = "unknown"
    form: str = "history"
    # Pairs of a forecast chance and whether it happened, by what was forecast.
    forecasts: dict[str, list[tuple[float, bool]]] = field(default_factory=dict)

    def _what_was_seen(self) -> dict[str, Any]:
        deal = self.deal
        # Only a history can say that the first upcard is on offer.
        if self.form == "history" or not any(event.card for event in deal.events):
            return {"history": deal.history(self.seat)}
        drawing = self.hand.bit_count() == HAND_SIZE
        seen: dict[str, Any] = {"taken": NO_CARD if drawing else deal.taken}
        if self.form == "blind":
            return seen | {"discards": deal.pile[-1:], "stock": len(deal.stock)}
        took = [card for card in deal.picked_up(deal.after(self.seat)) if card not in deal.pile]
        return seen | {"discards": deal.pile, "opponent_took": took, "stock": len(deal.stock)}

    def ask(self, effort: Effort) -> Advice:
        deal, players = self.deal, len(self.deal.hands)
        score = deal.score and {
            SEATS[s]: deal.score[(self.seat + s) % players] for s in range(players)
        }
        return advise(
            self.hand,
            deal.rules,
            first_upcard=deal.first_upcard,
            player_count=players,
            score=score or None,
            opponent_style=self.style,
            effort=effort,
            **self._what_was_seen(),
        )

    def takes(self, upcard: Card) -> bool:
        return self.ask(self.effort).best.action == "take"

    def ends(self) -> Ending:
        advice = self.ask(self.effort)
        self._note(advice)
        best = advice.best
        melds = tuple(meld.cards for meld in best.layout.melds) if best.layout else None
        return Ending(best.card, best.action != "discard", melds)

    def _note(self, advice: Advice) -> None:
        """Look at the other hands, for the record only: the move is already chosen."""
        deal = self.deal
        others = deal.hands[self.seat + 1 :] + deal.hands[: self.seat]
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
                    Side(hand=self.hand ^ option.card, melds=melds),
                    [Side(hand=hand) for hand in others],
                    deal.rules,
                    first_upcard=deal.first_upcard,
                )
                noted["undercut_risk"].append(
                    (option.undercut_risk, showdown.outcome == "undercut")
                )
        for name, pairs in noted.items():
            self.forecasts.setdefault(name, []).extend(pairs)
