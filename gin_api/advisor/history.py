"""Reading a hand's turns, and refusing those that cannot have happened."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NoReturn, TypeAlias

from gin_api.advisor.position import ME, SEATS, Move, Position, full_stock
from gin_api.game.cards.bits import HAND_SIZE, NAMES, NO_CARD, Card, Cards, each, spell
from gin_api.game.faults import Path, check_cards, refusal
from gin_api.game.hand_rules import DEAD_STOCK, HandRules

Draw: TypeAlias = Literal["stock", "pile", "pass"]

_WHO = ("you", "the opponent", "opponent2", "opponent3")


@dataclass(frozen=True, slots=True)
class Turn:
    """One player's turn. `card` is the card drawn, where it is known."""

    player: str
    draw: Draw
    discard: Card = NO_CARD
    card: Card = NO_CARD


def read_history(
    hand: Cards, first_upcard: Card, history: Sequence[Turn], players: int, hand_rules: HandRules
) -> Position:
    """The position that `history` leads to, with `hand` as what I hold at its end."""
    if not first_upcard:
        raise refusal(("first_upcard",), "missing_field", "A history starts from first_upcard.")
    replay = _Replay(hand, first_upcard, players, hand_rules)
    drawn = hand.bit_count() > HAND_SIZE
    for place, turn in enumerate(history):
        replay.path = ("history", place)
        replay.play(turn, may_be_unfinished=drawn and place == len(history) - 1)
    if drawn and not replay.unfinished:
        replay.draw(ME, Turn(SEATS[ME], "stock"))
    elif not drawn:
        replay.check_turn(ME, "pile")
    return replay.position()


class _Replay:
    """The table, as far as the turns so far show it."""

    def __init__(
        self, hand: Cards, first_upcard: Card, players: int, hand_rules: HandRules
    ) -> None:
        self.hand, self.players, self.hand_rules = hand, players, hand_rules
        self.path: Path = ("first_upcard",)
        self.pile = [first_upcard]
        self.stock = full_stock(players)
        self.held = [0] * players  # The cards that each is known to hold.
        self.public = first_upcard  # The cards that have been face up.
        self.spurned = [0] * players
        self.moves: list[list[Move]] = [[] for _ in range(players)]
        self.to_play: int | None = None
        self.passed: list[int] = []
        self.played = [0] * players
        self.taken = NO_CARD
        self.unfinished = False
        self.placed_at: dict[Card, Path] = {first_upcard: self.path}  # The turn that last moved it.
        self.warnings: list[str] = []

    def refuse(self, detail: str, *field: str) -> NoReturn:
        raise refusal((*self.path, *field), "impossible_history", detail[0].upper() + detail[1:])

    @property
    def opening(self) -> bool:
        return not any(self.played)

    def play(self, turn: Turn, *, may_be_unfinished: bool) -> None:
        check_cards((*self.path, "discard"), turn.discard, 0, 1)
        check_cards((*self.path, "card"), turn.card, 0, 1)
        if turn.player not in SEATS[: self.players]:
            self.refuse(f"There is no {turn.player} at a table of {self.players}.", "player")
        seat = SEATS.index(turn.player)
        upcard = self.upcard_for(seat)
        if turn.draw == "pass":
            self.decline(seat, turn)
            self.note(seat, turn, upcard, NO_CARD)
        elif turn.discard:
            self.note(seat, turn, upcard, self.draw(seat, turn))
            self.discard(seat, turn.discard)
        elif seat == ME and may_be_unfinished:
            self.draw(seat, turn)
        else:
            self.refuse("This turn has no discard: only your last may lack one, with 11 cards.")
        self.to_play = (seat + 1) % self.players

    def upcard_for(self, seat: int) -> Card:
        """The top of the pile, unless `seat` has already turned it down."""
        return NO_CARD if self.opening and seat in self.passed else self.pile[-1]

    def check_turn(self, seat: int, draw: Draw) -> None:
        # Until somebody draws, a player who is skipped has passed without it being written.
        free = self.opening and len(self.passed) < self.players
        if self.to_play is not None and seat != self.to_play and not free:
            self.refuse(f"The next to play here is {_WHO[self.to_play]}, not {_WHO[seat]}.")
        if self.stock <= DEAD_STOCK and not (self.hand_rules.fiftieth_card and draw == "pile"):
            self.refuse(f"The hand is dead: only {DEAD_STOCK} cards are left in the stock.")

    def decline(self, seat: int, turn: Turn) -> None:
        self.check_turn(seat, "pass")
        if self.played[seat] or seat in self.passed:
            self.refuse("A player may pass only on their first turn.", "draw")
        if turn.discard or turn.card:
            self.refuse("A pass draws and discards nothing.", "discard" if turn.discard else "card")
        if not self.opening:
            self.warnings.append("A pass came after play had begun, which most tables forbid.")
        self.passed.append(seat)

    def draw(self, seat: int, turn: Turn) -> Card:
        self.check_turn(seat, turn.draw)
        card = turn.card
        if turn.draw == "pile":
            card = self.pile[-1]
            if not self.upcard_for(seat):
                self.refuse(f"{_WHO[seat]} passed {NAMES[card]}, and so cannot take it.", "draw")
            if turn.card not in (NO_CARD, card):
                self.refuse(
                    f"The top of the pile is {NAMES[card]}, not {spell(turn.card)}.", "card"
                )
            self.pile.pop()
        elif place := self.whereabouts(card):
            self.refuse(f"{NAMES[card]} cannot come from the stock: it is {place}.", "card")
        else:
            self.stock -= 1
        self.taken = card if turn.draw == "pile" else NO_CARD
        self.held[seat] |= card
        self.placed_at[card] = self.path
        self.unfinished = True
        return card

    def discard(self, seat: int, card: Card) -> None:
        name = NAMES[card]
        if card == self.taken:
            self.refuse(f"{name} was just taken from the pile, so it cannot be thrown.", "discard")
        if self.taken and self.stock <= DEAD_STOCK:
            self.refuse("The fiftieth card is taken only to knock, which ends the hand.")
        self.held[seat] &= ~card
        if place := self.whereabouts(card):
            self.refuse(f"{_WHO[seat]} cannot discard {name}: it is {place}.", "discard")
        if self.held[seat].bit_count() > HAND_SIZE:
            detail = f"{_WHO[seat]} cannot hold {name} as well as {spell(self.held[seat])}."
            self.refuse(detail, "discard")
        self.pile.append(card)
        self.public |= card
        self.spurned[seat] |= card
        self.placed_at[card] = (*self.path, "discard")
        self.played[seat] += 1
        self.taken, self.unfinished = NO_CARD, False

    def note(self, seat: int, turn: Turn, upcard: Card, drew: Card) -> None:
        after = (seat + 1) % self.players
        took = turn.draw == "pile"
        seen = (self.public, self.held[after] & self.public, self.spurned[after])
        move = Move(upcard, took, drew, turn.discard, *seen, self.played[seat], guessed=False)
        self.moves[seat].append(move)
        self.spurned[seat] |= NO_CARD if took else upcard

    def whereabouts(self, card: Card) -> str | None:
        if card in self.pile:
            return "in the pile"
        owners = ("your", "the opponent's", "opponent2's", "opponent3's")
        return next(
            (f"in {owners[s]} hand" for s, held in enumerate(self.held) if held & card), None
        )

    def position(self) -> Position:
        mine, self.held[ME] = self.held[ME], 0
        for card in each(self.hand & (sum(self.pile) | sum(self.held))):
            self.path = self.placed_at[card]
            self.refuse(f"You hold {NAMES[card]}, but this leaves it {self.whereabouts(card)}.")
        for card in each(mine & ~self.hand):
            self.path = self.placed_at[card]
            self.refuse(f"You drew {NAMES[card]} and never threw it, but it is not in your hand.")
        offered = self.opening and not self.unfinished and ME not in self.passed
        return Position(
            hand=self.hand,
            taken=self.taken,
            pile=tuple(self.pile),
            upcard=NO_CARD if self.unfinished else self.upcard_for(ME),
            stock=self.stock,
            offers=self.players - len(self.passed) if offered else 0,
            turns=sum(self.played),
            known=(mine & self.public, *self.held[1:]),
            spurned=tuple(self.spurned),
            moves=((), *map(tuple, self.moves[1:])),
            warnings=tuple(self.warnings),
        )
