"""Good requests from whole hands, for each route that takes a record or gives advice."""

import random
import re

import yaml

from gin_api.web.examples import EXAMPLES
from tests.live import ROOT
from tests.records import steps

SPEC = yaml.safe_load((ROOT / "openapi.yaml").read_bytes())
SETTINGS = ("effort", "opponent_style", "level")


def fields_of(path):
    [media] = SPEC["paths"][path]["post"]["requestBody"]["content"].values()
    return SPEC["components"]["schemas"][media["schema"]["$ref"].split("/")[-1]]["properties"]


def values_of(field):
    [reference] = re.findall(r"schemas/(\w+)", str(field))
    return SPEC["components"]["schemas"][reference]["enum"]


def any_settings(luck, path, players):
    fields = fields_of(path)
    settings = {name: luck.choice(values_of(fields[name])) for name in SETTINGS if name in fields}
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
            asked = client.post("/v1/play", json=record.to_dict()).json["advice_request"]
            yield "/v1/advice", asked | any_settings(luck, "/v1/advice", players)
        for path in EXAMPLES:
            if "deck" in fields_of(path):
                settings = any_settings(luck, path, players)
                if "effort" in settings:
                    settings["effort"] = "quick"  # It is paid for at every turn.
                yield path, records[-1].to_dict() | settings
