"""Deals hands and games to players who are handed only their own view."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias, TypeVar

from arena.player import Briefing, HandSummary, Player
from gin_api.game import Record, Rules, Turn
from gin_api.game.cards.bits import NAMES, NO_CARD, CardBit
from gin_api.game.play.legal import Move
from gin_api.game.play.seats import SEATS
from gin_api.game.play.standing import showdown_of
from gin_api.game.play.state import HandState, deal_out
from gin_api.game.scoring.seating import Seating
from gin_api.game.scoring.showdown import Showdown

# Players who keep taking from the pile would never finish, so the hand is then called dead.
MOST_TURNS = 120

Item = TypeVar("Item")
# Sees every card, and each move after it is chosen and before it is made.
Onlooker: TypeAlias = Callable[[HandState, Move], None]


def from_seat(by_seat: Sequence[Item], seat: int) -> tuple[Item, ...]:
    return (*by_seat[seat:], *by_seat[:seat])


@dataclass
class PlayedHand:
    """A finished hand. Seats are places in the list of players, named as in `SEATS`."""

    state: HandState
    deck: list[CardBit]
    first: int
    first_upcard: CardBit
    showdown: Showdown | None

    @cached_property
    def points(self) -> list[int]:
        shown, seats = self.showdown, SEATS[: self.state.players]
        return [shown.points if shown and shown.winner == seat else 0 for seat in seats]

    @property
    def net(self) -> float:
        """The first seat's points, less the average of the others'."""
        return self.points[0] - sum(self.points[1:]) / (self.state.players - 1)

    def record(self, rules: Rules) -> Record:
        history = [
            Turn(SEATS[seat], draw, discard, card)
            for seat, _, draw, card, discard in self.state.turns
        ]
        if knock := self.state.knock:
            big = knock.kind == "big_gin"
            history[-1] = replace(history[-1], knock=not big, big_gin=big, melds=knock.melds)
        return Record(
            deck=self.deck,
            first_upcard=self.first_upcard,
            first_player=SEATS[self.first],
            history=history,
            player_count=self.state.players,
            rules=rules,
        )

    def summary(self, seat: int) -> HandSummary:
        state, knocker, counts = self.state, None, None
        if state.knock and self.showdown:
            knocker = (state.knock.seat - seat) % state.players
            hands = (self.showdown.knocker, *self.showdown.defenders)
            counts = from_seat([hand.layout.deadwood for hand in hands], -knocker)
        played = [turn.seat for turn in state.turns if turn.draw != "pass"]
        turns = [played.count(each) for each in range(state.players)]
        return HandSummary(knocker, counts, from_seat(turns, seat), from_seat(self.points, seat))


def _shuffled(rules: Rules, players: int, seed: str) -> tuple[list[CardBit], CardBit]:
    """A deck, and its first upcard or the knock card that is cut in its place."""
    chance, deck = random.Random(seed), list(NAMES)
    chance.shuffle(deck)
    deck.reverse()
    if rules.opening == "upcard":
        return deck, deal_out(deck, players, 0)[1]
    return deck, chance.choice(deck) if rules.oklahoma or rules.spade_doubles else NO_CARD


def play_hand(
    players: Sequence[Player],
    rules: Rules,
    seed: str,
    score: Sequence[int] | None = None,
    *,
    first: int = 0,
    onlooker: Onlooker | None = None,
) -> PlayedHand:
    """Deal from the seat `first`, which plays first. An illegal move raises an error."""
    deck, first_upcard = _shuffled(rules, len(players), seed)
    state = HandState.from_deck(rules.for_hand(first_upcard), deck, len(players), first)
    for seat, player in enumerate(players):
        told = dict(zip(SEATS, from_seat(score, seat), strict=False)) if score else None
        chance = random.Random(f"{seed}/{(seat - first) % len(players)}")
        player.begin_hand(Briefing(rules, first_upcard, told), chance)

    while not state.over and len(state.turns) < MOST_TURNS:
        move = players[state.to_play].move(state.view())
        if onlooker:
            onlooker(state, move)
        state.play(move)

    played = PlayedHand(state, deck, first, first_upcard, showdown_of(state, rules, first_upcard))
    for seat, player in enumerate(players):
        player.end_hand(played.summary(seat))
    return played


@dataclass
class PlayedGame:
    hands: list[PlayedHand]
    score: list[int]  # Before any bonus for boxes or the game.

    @property
    def winner(self) -> int:
        return self.score.index(max(self.score))


def play_game(
    players: Sequence[Player],
    rules: Rules,
    seed: str,
    *,
    first: int = 0,
    onlooker: Onlooker | None = None,
) -> PlayedGame:
    """Play to the target. The seat `first` opens the first hand, and the rules pass the deal."""
    seats = SEATS[: len(players)]
    seating, game = Seating(seats, None), PlayedGame([], [0] * len(players))
    for player in players:
        player.begin_game()
    while max(game.score) < rules.target:
        deal = f"{seed}/{len(game.hands)}"
        hand = play_hand(players, rules, deal, game.score, first=first, onlooker=onlooker)
        game.hands.append(hand)
        game.score = [sum(pair) for pair in zip(game.score, hand.points, strict=True)]
        winner = hand.showdown.winner if hand.showdown else None
        dealer = seating.next_dealer(seats[first - 1], winner, rules)
        first = (seats.index(dealer) + 1) % len(players)
    return game
