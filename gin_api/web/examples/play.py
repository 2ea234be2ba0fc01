"""Examples of a game, and of a hand in play."""

from typing import Any

_DEAL = "4H 5H 6H 9C 9D 9S JS QS 3C KD"
_GAME: dict[str, Any] = {
    "players": ["North", "South"],
    "computer": {"South": "club"},
    "first_dealer": "South",
    "seed": 7,
}

EXAMPLES: dict[str, dict[str, dict[str, Any]]] = {
    "/v1/game": {
        "A new game against the computer": _GAME,
        "A move, and a hint for the next": _GAME
        | {"moves": [], "move": {"action": "take", "card": "8S"}, "hint": True},
    },
    "/v1/play": {
        "My turn in progress, with a knock to be had": {
            "deal": _DEAL,
            "first_upcard": "7D",
            "history": [
                {"player": "opponent", "draw": "pile", "discard": "KS"},
                {"player": "me", "draw": "pile"},
            ],
        },
        "A knock, scored from the cards shown": {
            "deal": _DEAL,
            "first_upcard": "KS",
            "history": [{"player": "me", "draw": "pile", "discard": "KD", "knock": True}],
            "shown": {"opponent": "7H 8H 3H AC AD AS KC QC 2D 5S"},
        },
        "A shuffled deck, dealt eleven to the first player": {
            "deck": (
                "8D KC 2H 5S JD 9H 3C QS 7C AH 4D TS 6H 2C KH 9S 5D JC 3S 8H QD 7S AC TH 4S 6D "
                "KS 2D 9C 5H JS 3D 8C QH 7D AS TC 4H 6S KD 2S 9D 5C JH 3H 8S QC 7H AD TD 4C 6C"
            ),
            "history": [{"player": "me", "discard": "KC"}],
            "rules": {"opening": "eleven_cards"},
        },
    },
}
