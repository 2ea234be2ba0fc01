"""Write down what a release answers, for `test_released.py` to hold later ones to.

    PYTHONPATH=path/to/the/release python tests/released/record.py NAME

It imports only public names, so that it runs against any release.
"""

import dataclasses
import inspect
import json
import random
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from gin_api import advisor, game
from gin_api.web.app import create_app

FOLDER = Path(__file__).parent
DECK = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
SEATS = ["me", "opponent", "opponent2", "opponent3"]
NAMES = ["North", "East", "South", "West"]
RULES = [
    *(None, "classic", "modern", "nine_card", "oklahoma", "straight", "eaai"),
    {"preset": "oklahoma", "oklahoma_ace": "one", "gin_extra_boxes": 2, "undercut_extra_boxes": 1},
    {"tie": "no_score", "fiftieth_card": True, "next_dealer": "loser", "shutout": "double_total"},
    {"hollywood": True, "big_gin_bonus": 50, "max_deadwood_cards": 2},
]
SPELLINGS = [
    list,
    " ".join,
    lambda cards: ",".join(cards).lower().replace("t", "10"),
    lambda cards: [card[0] + "♣♦♥♠"["CDHS".index(card[1])] for card in cards],
]
WRONG_VALUES = [None, True, -1, 10**6, "ZZ", "AC AC", [], ["joker"], {"bogus": 1}]
chance = random.Random(1)


def crowded_deck():
    """Six ranks, so that melds, knocks and layoffs are common."""
    low = 4 * chance.choice([0, 0, 3, 7])
    return chance.sample(DECK[low : low + 24], 24)


def spelt(cards):
    return chance.choice(SPELLINGS)(cards)


def analysis():
    hand = crowded_deck()[: chance.choice([3, 7, 10, 10, 11])]
    return {"hand": spelt(hand), "taken": hand[0] if len(hand) == 11 else None}


def batch():
    return {"hands": [*(analysis()["hand"] for _ in range(6)), "AC ZZ", []]}


def showdown(names=(None, None)):
    if chance.random() < 0.3:
        sides = [{"deadwood": chance.randint(0, 9 + 5 * seat)} for seat in range(len(names))]
    else:
        while not game.analyze(game.parse_cards((deck := crowded_deck())[:10])).can_knock:
            pass
        sides = [{"hand": spelt(deck[:10])}, {"hand": spelt(deck[10:20])}]
        sides += [{"deadwood": chance.randint(0, 30)} for _ in names[2:]]
    knocker, *defenders = (side | {"name": name} for side, name in zip(sides, names, strict=True))
    return {"knocker": knocker, "defenders": defenders}


def sheet():
    players = NAMES[: chance.choice([2, 2, 3, 4])]

    def won(among):
        return {"winner": chance.choice(among), "points": chance.randint(25, 60)}

    if len(players) == 4:
        hands = [{"tables": [won(players[:2]), won(players[2:])]} for _ in range(6)]
        return {"players": players, "teams": [players[::2], players[1::2]], "hands": hands}
    entries = [won(players) for _ in range(chance.randint(0, 6))] + [{"dead": True}]
    entries.append(showdown(chance.sample(players, len(players))) | {"first_upcard": "TS"})
    chance.shuffle(entries)
    return {"players": players, "first_dealer": players[0], "hands": entries}


def position():
    """Random play up to a turn of mine, told turn by turn or from memory."""
    count, deck = chance.choice([2, 2, 2, 3, 4]), chance.sample(DECK, 52)
    hands = [[deck.pop() for _ in range(10)] for _ in range(count)]
    pile, history, took, turns = [deck.pop()], [], [], chance.randint(0, 16 // count)
    body = {"first_upcard": pile[0], "player_count": count, "effort": "quick"}
    for seat in (turn % count for turn in range(-turns, 0)):
        if not history and chance.random() < 0.3:
            history.append({"player": SEATS[seat], "draw": "pass"})
            continue
        draw = chance.choice(["stock", "stock", "pile"])
        hands[seat].append((pile if draw == "pile" else deck).pop())
        took += hands[seat][-1:] if (seat, draw) == (1, "pile") else []
        pile.append(hands[seat].pop(chance.randrange(10)))
        history.append({"player": SEATS[seat], "draw": draw, "discard": pile[-1]})
    body["hand"] = spelt(hands[0] + deck[: chance.randint(0, 1)])
    if chance.random() < 0.3:
        body |= {"score": {"me": 80, "opponent": 35}, "opponent_style": "knocks_early", "seed": 5}
    seen = [{"history": history}] * 2 + [{"discards": pile, "opponent_took": took}]
    return body | chance.choice(seen)


def damaged(value):
    """The same, with one value somewhere inside it replaced or taken out."""
    if not value or not isinstance(value, dict | list):
        return chance.choice(WRONG_VALUES)
    copy = value.copy()
    key = chance.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if chance.random() < 0.2:
        del copy[key]
    else:
        copy[key] = damaged(copy[key])
    return copy


def requests():
    """Each as its method, path and body."""
    for path in ("/v1/rules", "/health", "/v1/nowhere", "/v1/analyze"):
        yield "GET", path, None
    makers = {
        "/v1/analyze": (analysis, 40),
        "/v1/analyze/batch": (batch, 10),
        "/v1/score/hand": (showdown, 60),
        "/v1/score/game": (sheet, 30),
        "/v1/advice": (position, 40),
    }
    for path, (make, count) in makers.items():
        for text in ("", "{", "[]", "{}", '{"rules": "modern", "rules": "eaai"}'):
            yield "POST", path, text
        for _ in range(count):
            upcard = {} if make is sheet else {"first_upcard": chance.choice(DECK[20:])}
            body = upcard | make() | {"rules": chance.choice(RULES)}
            yield "POST", path, json.dumps(body, ensure_ascii=False)
            yield "POST", path, json.dumps(damaged(body), ensure_ascii=False)


def exchanges():
    client = create_app().test_client()
    for method, path, body in requests():
        reply = client.open(path, method=method, data=body)
        asked = {"method": method, "path": path, "body": body}
        yield asked | {"status": reply.status_code, "type": reply.mimetype, "reply": reply.json}


def parameters(function):
    """Each parameter's name, kind, and default if that is a plain value."""
    return [
        [p.name, p.kind.name, *([] if p.default is p.empty else [plain(p.default)])]
        for p in inspect.signature(function).parameters.values()
    ]


def plain(value):
    return value if isinstance(value, int | str | None) else type(value).__name__


def signatures():
    found = {}
    parts = (f"gin_api.{name}" for name in ("game", "advisor", "photo"))
    for package in (import_module(part) for part in parts if find_spec(part)):
        for name in package.__all__:
            thing, path = getattr(package, name), f"{package.__name__}.{name}"
            found[path] = parameters(thing) if callable(thing) else []
            members = inspect.getmembers(thing, inspect.isfunction) if callable(thing) else ()
            found |= {f"{path}.{key}": parameters(f) for key, f in members if key[0] != "_"}
    return found


def attributes(value, path):
    """The path of everything that can be read from a result."""
    yield path
    if dataclasses.is_dataclass(value) or hasattr(value, "_fields"):
        for name in set(dir(value)) - set(dir(tuple)):
            if name[0] != "_":
                yield from attributes(getattr(value, name), f"{path}.{name}")
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from attributes(item, f"{path}[]")


def result_attributes():
    hand = game.parse_cards("4H 5H 6H 9C 9D 9S JS QS KS 3C")
    knocker = game.Side(name="North", hand=hand)
    defender = game.Side(name="South", hand=game.parse_cards("7H 8H 3H AC AD AS KD QC 2D 5S"))
    entries = [game.ShowdownEntry(knocker, [defender]), game.PointsEntry("North", 90)]
    results = {
        "analyze": game.analyze(hand | game.parse_card("KD")),
        "score_hand": game.score_hand(knocker, [defender]),
        "score_game": game.score_game(["North", "South"], [game.DeadEntry(), *entries]),
        "advise": advisor.advise(hand | game.parse_card("KD"), effort="quick"),
    }
    return sorted({path for name, result in results.items() for path in attributes(result, name)})


def main(release):
    lines = (json.dumps(each, ensure_ascii=False, separators=(",", ":")) for each in exchanges())
    (FOLDER / f"{release}.jsonl").write_text("".join(f"{line}\n" for line in lines), "utf-8")
    library = {"signatures": signatures(), "attributes": result_attributes()}
    (FOLDER / f"{release}.json").write_text(json.dumps(library, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
