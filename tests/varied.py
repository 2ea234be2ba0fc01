"""Good requests from whole hands, for each route that takes a record or gives advice."""

import random

import yaml

from benchmarks.live import ROOT
from gin_api.game.cards.bits import NAMES
from gin_api.web.examples import EXAMPLES
from tests.records import steps

SPEC = yaml.safe_load((ROOT / "openapi.yaml").read_bytes())
SETTINGS = ("effort", "opponent_style", "level")


def fields_of(path):
    [media] = SPEC["paths"][path]["post"]["requestBody"]["content"].values()
    return SPEC["components"]["schemas"][media["schema"]["$ref"].split("/")[-1]]["properties"]


def as_body(record):
    history = [
        {"player": turn.player, "draw": turn.draw, "discard": NAMES.get(turn.discard)}
        | {ending: True for ending in ("knock", "big_gin") if getattr(turn, ending)}
        for turn in record.history
    ]
    return {
        "deck": [NAMES[card] for card in record.deck],
        "first_upcard": NAMES.get(record.first_upcard),
        "first_player": record.first_player,
        "player_count": record.player_count,
        "history": history,
        "rules": vars(record.rules),
    }


def any_settings(luck, path, players):
    fields = fields_of(path)
    settings = {name: luck.choice(fields[name]["enum"]) for name in SETTINGS if name in fields}
    if "score" in fields and players == 2 and luck.random() < 0.5:
        settings["score"] = {"me": luck.randrange(50), "opponent": luck.randrange(50)}
    if "earlier_hands" in fields and luck.random() < 0.5:
        settings["earlier_hands"] = [{"knocker": "opponent", "deadwood": 4, "turns": 6}]
    return settings


def varied_requests(client, hands):
    """Pairs of a path and a body, from the start, the middle and the end of each hand."""
    for seed in range(hands):
        luck, records = random.Random(seed), [record for record, _ in steps(seed)]
        players = records[0].player_count
        for record in (records[0], *luck.choices(records[:-1], k=2), records[-2]):
            asked = client.post("/v1/play", json=as_body(record)).json["advice_request"]
            yield "/v1/advice", asked | any_settings(luck, "/v1/advice", players)
        for path in EXAMPLES:
            if "deck" in fields_of(path):
                settings = any_settings(luck, path, players)
                if "effort" in settings:
                    settings["effort"] = "quick"  # It is paid for at every turn.
                yield path, as_body(records[-1]) | settings
