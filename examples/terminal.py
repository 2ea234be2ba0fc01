"""Play a game against the advisor: python examples/terminal.py [URL] [SEED] [LEVEL]"""

import json
import random
import sys
from urllib.request import urlopen

URL = sys.argv[1] if sys.argv[1:] else "http://localhost:8000"
LEVEL = sys.argv[3] if sys.argv[3:] else "club"
DRAWS = {"take": "pile", "draw_stock": "stock", "pass": "pass"}
random.seed(sys.argv[2] if sys.argv[2:] else None)


def post(path, body):
    with urlopen(f"{URL}/v1/{path}", json.dumps(body).encode()) as reply:
        return json.load(reply)


def choose(table):
    moves = {str(number): move for number, move in enumerate(table["legal"], 1)}
    print("\nHand:", *table["hands"]["me"], "  Pile:", *table["pile"][-1:])
    print(*(f"{n}) {m['action']} {m['card'] or ''}" for n, m in moves.items()), sep="  ")
    while (answer := input("Your move, or Enter to follow advice: ")) not in ["", *moves]:
        print("That is not one of the numbers.")
    return moves.get(answer)


def play_hand(dealer, score):
    turns, deck = [], random.sample(range(52), 52)
    record = {"deck": deck, "numbering": "openspiel", "dealer": dealer, "history": turns}
    while seat := (table := post("play", record))["to_play"]:
        [other] = score.keys() - {seat}
        asked = table["advice_request"] | {"score": {"me": score[seat], "opponent": score[other]}}
        asked["level"] = "expert" if seat == "me" else LEVEL
        move = (seat == "me" and choose(table)) or post("advice", asked)["choice"]
        print(f"{seat}: {(action := move['action'])} {move['card'] or ''}")
        if action in DRAWS:
            turns.append({"player": seat, "draw": DRAWS[action]})
        else:
            turns[-1] |= {"discard": move["card"], "melds": move.get("melds")}
            turns[-1] |= {"knock": action != "discard", "big_gin": action == "big_gin"}
    shown = table["showdown"] or {"explanation": "The hand is dead.", "winner": None}
    print(shown["explanation"])
    review = post("review", record | {"score": score})
    for slip in (each for each in review["decisions"] if each["grade"] != "good"):
        print(f"Turn {slip['turn'] + 1}, {slip['grade']} ({slip['loss']} points): {slip['reason']}")
    print("Review: {loss} points given up, luck {luck:+}.".format(**review["summary"]))
    won = shown["winner"] and {key: shown[key] for key in ("winner", "points", "outcome")}
    return won or {"dead": True}


game = {"players": ["me", "opponent"], "first_dealer": "opponent", "hands": []}
while not (sheet := post("score/game", game))["finished"]:
    points = {name: column["points"] for name, column in sheet["games"][0]["scores"].items()}
    print("\nScore:", points)
    game["hands"].append(play_hand(sheet["next_dealer"], points))
[result] = sheet["games"]
print(f"\nWinner: {result['winner']}, with {result['scores'][result['winner']]['points']} points.")
