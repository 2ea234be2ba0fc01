"""Players who follow advice: this release's, its network's alone, or a server's."""

import json
from dataclasses import dataclass, field, replace
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

from arena.opponents import move_for
from gin_api import EarlierHand, PlayerView, advise
from gin_api.advisor.choices import Effort, Level, PlayFor, Style
from gin_api.advisor.network.layers import Network
from gin_api.advisor.network.policy import choose
from gin_api.advisor.network.position import Position
from gin_api.advisor.network.weights import load_networks
from gin_api.game.cards.bits import NAMES
from gin_api.game.referee.moves import Move
from gin_api.game.referee.seats import NEXT
from gin_api.game.referee.view import View
from gin_api.library.arguments import MoveLike

FORMS = ("history", "memory", "blind")


def from_memory(view: View, form: str) -> dict[str, Any]:
    """What takes the place of the history. `blind` knows only the upcard and the stock."""
    # Only a history can say that the first upcard is on offer.
    if form == "history" or not any(turn.discard for turn in view.turns):
        return {}
    seen = {"history": None, "taken": NAMES.get(view.taken), "stock": view.stock}
    pile = [NAMES[card] for card in view.pile]
    if form == "blind":
        return seen | {"discards": pile[-1:]}
    took = [NAMES[turn.card] for turn in view.turns if turn.seat == NEXT and turn.draw == "pile"]
    return seen | {"discards": pile, "opponent_took": [card for card in took if card not in pile]}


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
        place = choose(self.actor, at.observation, at.move_list, at.trained_rules, at.readings)
        return move_for(view, at.moves[place])


@dataclass
class Served:
    """Whatever answers `/v1/advice` at `url`, such as an earlier release."""

    url: str
    form: str = "history"

    def __call__(self, view: PlayerView) -> MoveLike:
        if len(legal := view.legal_moves) == 1:
            return legal[0]
        body = replace(view, earlier_hands=()).to_dict() | from_memory(view._seen, self.form)
        connection = HTTPConnection(urlsplit(self.url).netloc, timeout=60)
        connection.request("POST", "/v1/advice", json.dumps(body))
        reply = json.load(connection.getresponse())
        connection.close()
        if "best" not in reply:
            raise RuntimeError(f"{self.url} refused {body}: {reply}")
        return dict(reply["best"])
