"""Examples of melds and scores."""

from typing import Any

_KNOCKER = "4H 5H 6H 9C 9D 9S JS QS KS 3C"
_DEFENDER = "7H 8H 3H AC AD AS KD QC 2D 5S"

EXAMPLES: dict[str, dict[str, dict[str, Any]]] = {
    "/v1/analyze": {
        "Ten cards": {"hand": "8C 8D 8H 8S 9S TS AC 2D 3H 4C"},
        "Eleven cards, Oklahoma": {
            "hand": ["Q♣", "Q♦", "Q♥", "6♣", "6♦", "6♠", "9♥", "2♥", "3♠", "2♣", "A♦"],
            "rules": "oklahoma",
            "first_upcard": "8D",
        },
        "Pasted text": {"hand": "[4-5-6♥ | 9♣ 9♦ 9♠ | J♠-Q♠-K♠ | 3♣]"},
        "Card objects and numbered cards": {
            "hand": [{"code": "0H"}, {"rank": "jack", "suit": "hearts"}, 50],
            "numbering": "openspiel",
        },
    },
    "/v1/analyze/batch": {
        "Three hands, one misspelt": {"hands": [_KNOCKER, "AC 2C ZZ", ["7C", "7D", "7H", "KS"]]},
    },
    "/v1/score/hand": {
        "Cards, with layoffs": {"knocker": {"hand": _KNOCKER}, "defenders": [{"hand": _DEFENDER}]},
        "Counts, with a house rule": {
            "knocker": {"name": "North", "deadwood": 9},
            "defenders": [{"name": "South", "deadwood": 5}],
            "rules": {"preset": "modern", "undercut_bonus": 20},
        },
    },
    "/v1/score/game": {
        "Points, a dead hand and a showdown": {
            "players": ["North", "South"],
            "hands": [
                {"winner": "South", "points": 43, "outcome": "gin"},
                {"dead": True},
                {
                    "knocker": {"name": "North", "hand": _KNOCKER},
                    "defenders": [{"name": "South", "hand": _DEFENDER}],
                },
            ],
        },
        "A stake, with no target": {
            "players": ["North", "South"],
            "rules": {"target": None},
            "stake": 0.05,
            "ended": True,
            "hands": [{"winner": "North", "points": 64}, {"winner": "South", "points": 41}],
        },
        "Partnerships": {
            "players": ["North", "East", "South", "West"],
            "teams": [["North", "South"], ["East", "West"]],
            "hands": [
                {"tables": [{"winner": "North", "points": 9}, {"winner": "East", "points": 20}]}
            ],
        },
    },
}
