"""Two people play from their own browsers: python examples/online.py http://localhost:8000

It holds `game`, and knows no rule. Each player's secret link says who they are.
"""

import json
import secrets
import sys
import threading
from typing import Any
from urllib.error import HTTPError
from urllib.request import urlopen

from flask import Flask, abort, render_template_string, request
from werkzeug.serving import make_server

PAGE = """<!doctype html><meta name="viewport" content="width=device-width">
{% if not legal and not sheet.finished %}<meta http-equiv="refresh" content="2">{% endif %}
<title>Gin Rummy</title><h1>{{ viewer }}</h1><p>{{ refusal }}
<p>{% for name, points in sheet.totals.items() %}{{ name }}: {{ points }} {% endfor %}
{% if last_hand %}<p>Last hand: {{ (last_hand.showdown or {}).explanation or "dead." }}{% endif %}
{% if sheet.finished %}<p>Winner: {{ sheet.games[0].winner }}
{% elif hand %}<p>Pile: {{ pile[-1] }}. {{ to_play }} to play.<p>Hand: {{ hand.hand | join(" ") }}
{% endif %}<form method="post">{% for move in legal %}
<button name="move" value='{{ move | tojson }}'>{{ move.action }} {{ move.card or "" }}</button>
{% endfor %}</form>"""

app, lock = Flask(__name__), threading.Lock()
game: dict[str, Any] = {"players": ["North", "South"]}
seats = {secrets.token_urlsafe(): name for name in game["players"]}


def call(**fields: Any) -> dict[str, Any]:
    """The reply without its `game`, which would give the deck away."""
    with lock, urlopen(f"{sys.argv[1]}/v1/game", json.dumps(game | fields).encode()) as response:
        reply: dict[str, Any] = json.load(response)
        game.update(reply.pop("game"))
    return reply


@app.route("/<token>", methods=["GET", "POST"])
def table(token: str) -> str:
    name, refusal = seats.get(token) or abort(404), ""
    try:
        if request.method == "POST":
            call(move=json.loads(request.form["move"]) | {"player": name})
    except HTTPError as error:
        refusal = json.load(error)["detail"]
    return render_template_string(PAGE, **call(viewer=name), refusal=refusal)


server = make_server("127.0.0.1", 0, app, threaded=True)
for token, name in seats.items():
    print(f"{name}: http://127.0.0.1:{server.port}/{token}", flush=True)
server.serve_forever()
