"""Play a game against the computer: python examples/client.py http://localhost:8000"""

import json
import sys
from urllib.request import urlopen

body, sheet = {"players": ["You", "Computer"], "computer": {"Computer": "club"}}, {}
while not sheet.get("finished"):
    table = json.load(urlopen(f"{sys.argv[1]}/v1/game", json.dumps(body).encode()))
    for move in table["played"]:
        print(move["player"], move["action"], move["card"] or "")
    body, sheet, legal = table["game"], table["sheet"], table["legal"]
    moves = {f"{x['action']} {x['card'] or ''}".strip().lower(): x for x in legal}
    while moves and not body.get("move"):
        print("Your hand:", *table["hand"]["hand"])
        body["move"] = moves.get(input(f"Type one of: {', '.join(moves)}\n").strip().lower())
    if table["ended"]:
        print("Score:", sheet["games"][0]["running"][-1])
print("Winner:", sheet["games"][0]["winner"])
