"""Players who follow advice: this release's, its network's alone, or a server's."""

import json
from dataclasses import dataclass, field, replace
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

from gin_api.advisor import EarlierHand, advise
from gin_api.advisor.belief.opponent import Style
from gin_api.advisor.levels import Level
from gin_api.advisor.network.layers import Network
from gin_api.advisor.network.policy import choose
from gin_api.advisor.network.weights import load_networks
from gin_api.advisor.position import Position
from gin_api.advisor.settings import Effort
from gin_api.advisor.stakes.pricing import PlayFor
from gin_api.advisor.table import state
from gin_api.game import PlayerView
from gin_api.game.cards.bits import NAMES
from gin_api.game.play.legal import knock_with
from gin_api.game.play.moves import BIG_GIN, DRAW_STOCK, PASS, Move, as_move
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
class Advised:
    """Keeps its latest `advice`."""

    effort: Effort = "normal"
    style: Style = "unknown"
    form: str = "history"
    level: Level = "expert"
    play_for: PlayFor | None = None
    learns: str = ""  # If so, it sends `earlier` and the game's earlier hands.
    earlier: list[EarlierHand] = field(default_factory=list)

    def __call__(self, view: PlayerView) -> Move:
        request: dict[str, Any] = {**view.advice_request(), **from_memory(view._seen, self.form)}
        self.advice = advise(
            **request,
            score=view.score,
            opponent_style=self.style,
            earlier_hands=[*self.earlier, *view.earlier_hands] if self.learns else (),
            effort=self.effort,
            level=self.level,
            play_for=self.play_for,
        )
        return self.advice.choice.move


@dataclass
class NetworkAlone:
    """The actor with no search, as it plays itself in training."""

    actor: Network = field(default_factory=lambda: load_networks().actor)

    def __call__(self, shown: PlayerView) -> Move:
        at = Position(view := shown._seen)
        action, _, card = at.moves[
            choose(self.actor, at.observation, at.move_list, at.trained_rules, at.readings)
        ]
        if action in (state.DRAW_STOCK, state.PASS):
            return PASS if action == state.PASS else DRAW_STOCK
        if view.drawing:
            return Move("take", view.upcard)
        if action == state.DISCARD:
            return Move("discard", card)
        return knock_with(view.hand, card) if card else BIG_GIN


@dataclass
class Served:
    """Whatever answers `/v1/advice` at `url`, such as an earlier release."""

    url: str
    form: str = "history"

    def __call__(self, view: PlayerView) -> Move:
        if len(legal := view.legal_moves) == 1:
            return legal[0]
        body = replace(view, earlier_hands=()).to_dict()
        for name, given in from_memory(view._seen, self.form).items():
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
        return as_move(reply["best"])
