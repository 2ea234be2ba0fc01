"""Cards by themselves, in any form that a route takes."""

from gin_api.game.cards.card import Card, Cards
from gin_api.library.arguments import CardLike, CardsLike
from gin_api.requests.cards import CardGroup, OneCard, numbered

_CARD, _CARDS = OneCard(""), CardGroup("")


def parse_card(given: CardLike, *, numbering: str | None = None) -> Card:
    """One card: text in any notation, an object, a pair, or an integer in the named `numbering`."""
    with numbered(numbering):
        return Card(_CARD.load(given))


def parse_cards(given: Card | CardsLike, *, numbering: str | None = None) -> Cards:
    """Different cards, from one string or a list of what `parse_card` takes."""
    with numbered(numbering):
        return Cards(_CARDS.load(given))


def card_names(cards: Card | CardsLike) -> list[str]:
    """The cards' names, such as `["7H", "TH"]`, by rank and then by suit, or in a run's order."""
    return [*map(str, cards if isinstance(cards, Cards) else parse_cards(cards))]
