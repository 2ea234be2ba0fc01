"""Examples of advice."""

from typing import Any

EXAMPLES: dict[str, dict[str, dict[str, Any]]] = {
    "/v1/advice": {
        "What to discard, from memory": {
            "hand": "AC 2C 3C 9S 9H 4S 5S 2D QC KD 8D",
            "discards": "KH JS QH",
            "opponent_took": "7D",
        },
        "What to draw, turn by turn": {
            "hand": "AC 2C 3C 9S 9H 4S 5S 2D QC KD",
            "first_upcard": "7D",
            "history": [{"player": "opponent", "draw": "pile", "discard": "9D"}],
        },
        "Whether to knock, near the end of a game": {
            "hand": "AC 2C 3C 4C 9C 9H 9S 2D 3H AS KD",
            "discards": "KH QS JD TH 8D 7S",
            "score": {"me": 92, "opponent": 60},
        },
    },
}
