"""What was odd in the telling of a hand, and how it was read."""

from dataclasses import dataclass
from typing import Annotated

from gin_api.game.replies import CardName, Mark, Reply

_WORDS = {
    "just_taken": "{card} was the last discard, so it is read as just taken.",
    "upcard_unplaced": "The first upcard, {card}, is placed nowhere, so it counts as unseen.",
    "in_my_hand": "{card} is among the discards, but is read as in your hand.",
    "in_their_hand": "{card} is among the discards, but is read as in the opponent's hand.",
    "thrown_since": "The opponent took {card} and you hold it, so they must have thrown it.",
    "pile_short": "The stock implies {count} more in the pile than were listed, "
    "so some of the cards that count as unseen are gone.",
    "late_pass": "A pass came after play had begun, which most tables forbid.",
}


@dataclass(frozen=True, slots=True)
class Oddity(Reply):
    code: Annotated[str, f"Which warning it is: {', '.join(f'`{code}`' for code in _WORDS)}."]
    card: Annotated[CardName | None, "The card that it is about.", Mark.OPTIONAL] = None
    count: Annotated[int | None, "How many discards are missing.", Mark.OPTIONAL] = None

    def __str__(self) -> str:
        return _WORDS[self.code].format(card=self.card, count=self.count)
