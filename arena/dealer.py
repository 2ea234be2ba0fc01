"""Deals and referees hands between players who see only what a request would carry."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gin_api.advisor import Turn
from gin_api.advisor.history import Draw
from gin_api.advisor.position import SEATS
from gin_api.game import Rules, Side, score_hand
from gin_api.game.cards.bits import HAND_SIZE, NAMES, NO_CARD, Card, Cards
from gin_api.game.hand_rules import DEAD_STOCK
from gin_api.game.scoring.showdown import Showdown

MOST_TURNS = 120


class Event(NamedTuple):
    seat: int
    draw: Draw
    card: Card
    discard: Card


class Ending(NamedTuple):
    """A discard, or with `knock` a knock; with no card, big gin."""

    card: Card
    knock: bool = False
    melds: tuple[Cards, ...] | None = None


@dataclass
class Deal:
    """One hand in play. A player may read its own cards, and what has been face up."""

    rules: Rules
    score: Sequence[int] | None
    hands: list[Cards]
    first_upcard: Card
    stock: list[Card]
    pile: list[Card]
    events: list[Event] = field(default_factory=list)
    taken: Card = NO_CARD
    showdown: Showdown | None = None

    def history(self, seat: int) -> list[Turn]:
        return [
            Turn(
                SEATS[(event.seat - seat) % len(self.hands)],
                event.draw,
                event.discard,
                event.card if event.seat == seat else NO_CARD,
            )
            for event in self.events
        ]

    def picked_up(self, seat: int) -> list[Card]:
        return [e.card for e in self.events if e.seat == seat and e.draw == "pile"]

    def known(self, seat: int) -> Cards:
        return sum(set(self.picked_up(seat))) & self.hands[seat]

    def seen(self) -> Cards:
        return sum(self.pile) | sum(self.known(seat) for seat in range(len(self.hands)))

    def turn(self, seat: int) -> int:
        return sum(event.seat == seat and event.discard != NO_CARD for event in self.events)

    def after(self, seat: int) -> int:
        return (seat + 1) % len(self.hands)

    def points(self) -> list[int]:
        shown = self.showdown
        seats = range(len(self.hands))
        return [shown.points if shown and shown.winner == str(seat) else 0 for seat in seats]


class Player:
    def begin(self, deal: Deal, seat: int, luck: random.Random) -> None:
        self.deal, self.seat, self.luck = deal, seat, luck
        self.hand_rules = deal.rules.for_hand(deal.first_upcard)

    @property
    def hand(self) -> Cards:
        return self.deal.hands[self.seat]

    def takes(self, upcard: Card) -> bool:
        raise NotImplementedError

    def ends(self) -> Ending:
        raise NotImplementedError


def play_hand(
    players: Sequence[Player], rules: Rules, seed: str, score: Sequence[int] | None = None
) -> Deal:
    """Seat 0 plays first. An illegal move raises an error."""
    deck = list(NAMES)
    random.Random(seed).shuffle(deck)
    hands = [sum(deck.pop() for _ in range(HAND_SIZE)) for _ in players]
    upcard = deck.pop()
    deal = Deal(rules, score, hands, upcard, deck, [upcard])
    for seat, player in enumerate(players):
        player.begin(deal, seat, random.Random(f"{seed}/{seat}"))

    for turn in range(MOST_TURNS):
        seat, last = turn % len(players), len(deal.stock) <= DEAD_STOCK
        if last and not rules.fiftieth_card:
            break
        opening = all(event.draw == "pass" for event in deal.events)
        takes = not (opening and turn == len(players)) and players[seat].takes(deal.pile[-1])
        if not takes and (last or (opening and turn < len(players))):
            deal.events.append(Event(seat, "pass", NO_CARD, NO_CARD))
        else:
            _play_turn(deal, seat, players[seat], takes)
        if deal.showdown or last:
            break
    return deal


def _play_turn(deal: Deal, seat: int, player: Player, takes: bool) -> None:
    card = (deal.pile if takes else deal.stock).pop()
    deal.taken = card if takes else NO_CARD
    deal.hands[seat] |= card
    deal.events.append(Event(seat, "pile" if takes else "stock", card, NO_CARD))
    ending = player.ends()
    fiftieth = takes and len(deal.stock) <= DEAD_STOCK
    legal = ending.card & deal.hands[seat] & ~deal.taken or (ending.knock and not ending.card)
    if not legal or (fiftieth and not ending.knock):
        raise ValueError(f"{type(player).__name__} made an illegal move: {ending}")
    deal.hands[seat] ^= ending.card
    deal.events[-1] = deal.events[-1]._replace(discard=ending.card)
    if not ending.knock:
        deal.pile.append(ending.card)
        return
    seats = [(seat + step) % len(deal.hands) for step in range(1, len(deal.hands))]
    deal.showdown = score_hand(
        Side(name=str(seat), hand=deal.hands[seat], melds=ending.melds),
        [Side(name=str(other), hand=deal.hands[other]) for other in seats],
        deal.rules,
        first_upcard=deal.first_upcard,
    )
