"""Players who follow advice: this release's, its network's alone, or a server's."""

import json
from dataclasses import dataclass, field
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

from arena.player import HandSummary, Player
from gin_api.advisor import EarlierHand, advise
from gin_api.advisor.belief.opponent import MOST_EARLIER_HANDS, Style
from gin_api.advisor.levels import Level
from gin_api.advisor.network.layers import Network
from gin_api.advisor.network.policy import choose
from gin_api.advisor.network.weights import load_networks
from gin_api.advisor.position import Position
from gin_api.advisor.settings import Effort
from gin_api.advisor.table import state
from gin_api.game import parse_card, parse_cards
from gin_api.game.cards.bits import NAMES, NO_CARD
from gin_api.game.play.legal import BIG_GIN, DRAW_STOCK, PASS, Move, knock_with, legal_moves
from gin_api.game.play.seats import NEXT
from gin_api.game.play.view import View

FORMS = ("history", "memory", "blind")


def from_memory(view: View, form: str) -> dict[str, Any]:
    """What takes the place of the history. `blind` knows only the upcard and the stock."""
    # Only a history can say that the first upcard is on offer.
    if form == "history" or not any(turn.discard for turn in view.turns):
        return {}
    seen = {"history": None, "taken": view.taken, "stock": view.stock}
    if form == "blind":
        return seen | {"discards": view.pile[-1:]}
    took = [turn.card for turn in view.turns if turn.seat == NEXT and turn.draw == "pile"]
    return seen | {"discards": view.pile, "opponent_took": [c for c in took if c not in view.pile]}


@dataclass
class Advised(Player):
    effort: Effort = "normal"
    style: Style = "unknown"
    form: str = "history"
    level: Level = "expert"
    learns: str = ""  # If so, it sends the game's earlier hands.
    earlier: list[EarlierHand] = field(default_factory=list)

    def begin_game(self) -> None:
        self.earlier = []

    def request(self, view: View) -> dict[str, Any]:
        return {
            **self.briefing.request(view),
            **from_memory(view, self.form),
            "score": self.briefing.score,
            "opponent_style": self.style,
            "earlier_hands": self.earlier[-MOST_EARLIER_HANDS:] if self.learns else (),
            "effort": self.effort,
            "level": self.level,
        }

    def move(self, view: View) -> Move:
        self.advice = advise(**self.request(view))
        return self.advice.choice.move

    def end_hand(self, summary: HandSummary) -> None:
        count = summary.counts[NEXT] if summary.counts else None
        self.earlier.append(EarlierHand(summary.knocker_name, count, summary.turns[NEXT]))


@dataclass
class NetworkAlone(Player):
    """The actor with no search, as it plays itself in training."""

    actor: Network = field(default_factory=lambda: load_networks().actor)

    def move(self, view: View) -> Move:
        at = Position(view)
        action, _, card = at.moves[
            choose(self.actor, at.sight, at.menu, at.trained_rules, at.readings)
        ]
        if action in (state.DRAW_STOCK, state.PASS):
            return PASS if action == state.PASS else DRAW_STOCK
        if view.drawing:
            return Move("take", view.upcard)
        if action == state.DISCARD:
            return Move("discard", card)
        return knock_with(view.hand, card) if card else BIG_GIN


@dataclass
class Served(Player):
    """Whatever answers `/v1/advice` at `url`, such as an earlier release."""

    url: str
    form: str = "history"

    def move(self, view: View) -> Move:
        if len(legal := legal_moves(view)) == 1:
            return legal[0]
        body = self.briefing.body(view)
        for name, given in from_memory(view, self.form).items():
            if name == "taken":
                given = NAMES.get(given)
            elif isinstance(given, list | tuple):
                given = [NAMES[card] for card in given]
            body[name] = given
        connection = HTTPConnection(urlsplit(self.url).netloc, timeout=60)
        connection.request("POST", "/v1/advice", json.dumps(body))
        reply = json.load(connection.getresponse())
        connection.close()
        if "best" not in reply:
            raise RuntimeError(f"{self.url} refused {body}: {reply}")
        best = reply["best"]
        melds = best["melds"] and tuple(parse_cards(meld["cards"]) for meld in best["melds"])
        return Move(best["action"], parse_card(best["card"]) if best["card"] else NO_CARD, melds)
