"""Examples of advice and of a review."""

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
            "effort": "deep",
        },
        "A beginner's move, for a computer opponent": {
            "hand": "AC 2C 3C 6S 6H 6D 4D 4H KH KS QD",
            "discards": "JC 9H 8S",
            "opponent_took": "QH",
            "level": "beginner",
            "effort": "quick",
        },
        "Whether to knock, near the end of a game": {
            "hand": "AC 2C 3C 4C 9C 9H 9S 2D 3H AS KD",
            "discards": "KH QS JD TH 8D 7S",
            "score": {"me": 92, "opponent": 60},
            "earlier_hands": [
                {"knocker": "opponent", "deadwood": 9, "turns": 6},
                {"knocker": "me", "deadwood": 17},
            ],
        },
    },
    "/v1/review/game": {
        "A game of one short hand": {
            "game": {
                "players": ["North", "South"],
                "first_dealer": "South",
                "seed": 16,
                "moves": [{"action": "take", "card": "6D"}, {"action": "knock", "card": "5H"}],
            },
            "player": "North",
        },
    },
    "/v1/review": {
        "A run broken up, and a knock": {
            "deal": "4H 5H 6H 9C 9D JS QS 3C 2D KD",
            "first_upcard": "9S",
            "history": [
                {"player": "me", "draw": "pile", "discard": "QS"},
                {"player": "opponent", "draw": "stock", "discard": "KH"},
                {"player": "me", "draw": "stock", "card": "AC", "discard": "KD"},
                {"player": "opponent", "draw": "stock", "discard": "8C"},
                {"player": "me", "draw": "stock", "card": "7H", "discard": "JS", "knock": True},
            ],
        },
    },
}
