"""What may be said of a photograph."""

from gin_api.game.cards.bits import DECK_SIZE
from gin_api.game.hand_rules import MOST_PLAYERS
from gin_api.photo.letters import DECKS
from gin_api.requests.base import WholeRequest
from gin_api.requests.cards import CardsInText
from gin_api.requests.fields import Choice, Whole


class PhotoQuery(WholeRequest):
    count = Whole(
        "How many cards to expect. It decides between readings: fewer may come back.",
        1,
        DECK_SIZE,
        nullable=False,
    )
    exclude = CardsInText("Cards that cannot be there, such as `AS,KD`.", nullable=False)  # type: ignore[assignment]
    hands = Whole(
        "Divide the cards, by where they lie, into this many hands.",
        1,
        MOST_PLAYERS,
        nullable=False,
    )
    deck = Choice(
        "Whose letters the cards have. Left out, those in the picture decide.",
        DECKS,
        nullable=False,
    )
