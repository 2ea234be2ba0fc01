"""Players by name.

A name is an opponent's, `network` for the actor alone, or `advisor` with any of an effort, a style,
a form, a level, what to play for and `learns`, such as `advisor:quick:club`. `server=URL` asks a
running service, `memory-server=URL` asks it from memory, and `network=FILE` plays by other weights.
"""

from pathlib import Path
from typing import Any, get_args

from arena.advised import FORMS, Advised, NetworkAlone, Served
from arena.opponents import OPPONENTS
from gin_api.advisor.choices import Effort, Level, PlayFor, Style
from gin_api.advisor.network.weights import SHIPPED, load_networks
from gin_api.library.games import Player

_SETTINGS = {
    "effort": get_args(Effort),
    "style": get_args(Style),
    "form": FORMS,
    "level": get_args(Level),
    "play_for": get_args(PlayFor),
    "learns": ("learns",),
}


def make_player(name: str) -> Player:
    kind, _, source = name.partition("=")
    if kind in ("server", "memory-server"):
        return Served(source, "history" if kind == "server" else "memory")
    if kind == "network":
        return NetworkAlone(load_networks(Path(source or SHIPPED)).actor)
    kind, *words = name.split(":")
    if kind != "advisor":
        return OPPONENTS[kind]()
    settings: dict[str, Any] = {
        next(key for key, values in _SETTINGS.items() if word in values): word for word in words
    }
    return Advised(**settings)
