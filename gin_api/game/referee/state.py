"""The state of one hand, and the one function that advances it."""

from collections.abc import Sequence
from copy import copy
from typing import Literal, NamedTuple, TypeAlias

from gin_api.game.cards.bits import HAND_SIZE, NAMES, NO_CARD, CardBit, CardBits, spell
from gin_api.game.cards.card import Cards, bits_of
from gin_api.game.faults import InvalidInputError
from gin_api.game.hand_rules import DEAD_STOCK, HandRules
from gin_api.game.referee.holdings import Holdings, impossible
from gin_api.game.referee.knock import Knock, lay_down, show_knocker
from gin_api.game.referee.legal import Objection, objection
from gin_api.game.referee.moves import Move
from gin_api.game.referee.seats import WHO, WHOSE, full_stock
from gin_api.game.referee.view import Draw, SeenTurn, View

Ending: TypeAlias = Literal["knock", "gin", "big_gin", "dead"]

MOST_TURNS = 200  # Then the hand is dead. Only taking from the pile again and again gets near it.


class Drawn(NamedTuple):
    """The first half of a turn."""

    upcard: CardBit = NO_CARD  # What was on offer.
    draw: Draw | None = None
    card: CardBit = NO_CARD


def deal_out(deck: Sequence[CardBit], players: int, first: int) -> tuple[list[CardBits], CardBit]:
    """The ten cards of each seat, and the card that comes after them."""
    starts = [(seat - first) % players * HAND_SIZE for seat in range(players)]
    return [sum(deck[start : start + HAND_SIZE]) for start in starts], deck[players * HAND_SIZE]


class HandState:
    """One hand, from the deal to its end. Seats are numbered in playing order.

    A hand that is None is not known, and its moves are held only to what can be seen. With
    `stock`, top first, draws need not name their cards.
    """

    def __init__(
        self,
        hand_rules: HandRules,
        hands: Sequence[CardBits | None],
        upcard: CardBit,
        first: int = 0,
        stock: Sequence[CardBit] | None = None,
    ) -> None:
        self.hand_rules, self.players = hand_rules, len(hands)
        self.cards = Holdings(hands, upcard)
        self.stock = full_stock(self.players)
        self._stock_order = stock
        self.drawing = not hand_rules.eleven_cards
        self.opening = self.drawing  # Whether nobody has drawn yet.
        self.taken = NO_CARD  # The card just taken from the pile.
        self.drew = Drawn()
        self.knock: Knock | None = None
        self.over = False
        self.open_with(first)

    @classmethod
    def from_deck(
        cls, hand_rules: HandRules, deck: Sequence[CardBit], players: int, first: int = 0
    ) -> "HandState":
        hands, upcard = deal_out(deck, players, first)
        if hand_rules.eleven_cards:
            hands[first], upcard = hands[first] | upcard, NO_CARD
        return cls(hand_rules, hands, upcard, first, deck[-full_stock(players) :])

    def copy(self) -> "HandState":
        other = copy(self)
        other.cards, other.turns = self.cards.copy(), self.turns[:]
        other._seen_by = [seen[:] for seen in self._seen_by]
        return other

    def open_with(self, first: int) -> None:
        """Start, or before anybody has drawn start again, with this seat to play."""
        self.to_play = first
        self.offers = self.players if self.opening else 0
        self.upcard = self.cards.pile[-1] if self.opening else NO_CARD  # If it may be taken.
        self.turns: list[SeenTurn] = []  # With every card that is known, hidden or not.
        self._seen_by: list[list[SeenTurn]] = [[] for _ in range(self.players)]

    @property
    def hand(self) -> CardBits | None:
        """The cards of the seat to play."""
        return self.cards.hand(self.to_play)

    @property
    def ending(self) -> Ending | None:
        if self.knock:
            return self.knock.kind
        return "dead" if self.over else None

    @property
    def top_unseen(self) -> bool:
        """Whether the last discard was missed, and is not yet covered."""
        return any(turn.draw != "pass" and not turn.discard for turn in self.turns[-1:])

    def check_not_over(self) -> None:
        if self.knock:
            raise impossible(f"The hand is over: {WHO[self.knock.seat]} knocked.")
        if len(self.turns) >= MOST_TURNS:
            raise impossible(f"The hand is dead: it has had {MOST_TURNS} turns.")
        if self.over:
            raise impossible(Objection.NO_STOCK.words)

    def play(self, move: Move, addressed: int | None = None) -> None:
        """Make a move for the seat to play, or raise `InvalidInputError` to say why not.

        A draw from the stock may name its card. A discard with no card went unseen. A refusal
        speaks of the player as the seat `addressed`, if that is given.
        """
        if self.over:
            self.check_not_over()
        if against := objection(self, move):
            raise self._refusal(against, move, self.to_play if addressed is None else addressed)
        if move.action == "discard":
            self._discard(bits_of(move.card))
        elif move.action == "draw_stock":
            self._draw_stock(bits_of(move.card))
        elif move.action == "take":
            self.taken = self.cards.take(self.to_play)
            self._have_drawn("pile", self.taken)
        elif move.action == "pass":
            self.skip_turn()
        else:
            self._knock(move)

    def _refusal(self, against: Objection, move: Move, seat: int) -> InvalidInputError:
        detail = against.words.format(
            who=WHO[seat],
            whose=WHOSE[seat],
            card=move.card or "an unnamed card",
            top=spell(sum(self.cards.pile[-1:])),
        )
        return impossible(detail, *([against.field] if against.field else []))

    def skip_turn(self) -> None:
        """Pass, without asking whether that is legal."""
        self.turns.append(SeenTurn(self.to_play, self.upcard, "pass", NO_CARD, NO_CARD))
        self.to_play = (self.to_play + 1) % self.players
        self.over = self.stock <= DEAD_STOCK
        if self.offers:
            self.offers -= 1
            self.upcard = self.upcard if self.offers else NO_CARD

    def _draw_stock(self, named: CardBit) -> None:
        card = self._stock_order[-self.stock] if self._stock_order else named
        if named and named != card:
            raise impossible(f"The top of the stock is {NAMES[card]}, not {NAMES[named]}.", "card")
        self.cards.draw(self.to_play, card)
        self.stock -= 1
        self._have_drawn("stock", card)

    def _have_drawn(self, draw: Draw, card: CardBit) -> None:
        self.drew = Drawn(self.upcard, draw, card)
        self.drawing = self.opening = False
        self.upcard, self.offers = NO_CARD, 0

    def _throw(self, card: CardBit) -> None:
        self.cards.throw(self.to_play, card, NO_CARD if self.hand_rules.throw_back else self.taken)

    def _end_turn(self, discard: CardBit) -> None:
        self.turns.append(SeenTurn(self.to_play, *self.drew, discard))
        self.to_play = (self.to_play + 1) % self.players
        self.drawing, self.taken = True, NO_CARD

    def _discard(self, card: CardBit) -> None:
        self._throw(card)
        self._end_turn(card)
        self.upcard = card
        no_stock = self.stock <= DEAD_STOCK and not self.hand_rules.fiftieth_card
        self.over = no_stock or len(self.turns) >= MOST_TURNS

    def _knock(self, move: Move) -> None:
        seat, hand, card = self.to_play, self.hand, bits_of(move.card)
        knock = lay_down(seat, move, hand and hand & ~card, self.hand_rules)
        if move.action != "big_gin":
            self._throw(card)
        self.knock = knock if hand else show_knocker(knock, self.cards, None, self.hand_rules)
        self._end_turn(card)
        self.over = True

    def show(self, seat: int, hand: CardBits, melds: tuple[Cards, ...] | None = None) -> None:
        """Turn a hand face up, once play is over. A knocker may declare `melds` only now."""
        if (knock := self.knock) and knock.seat == seat:
            knock = knock._replace(melds=melds) if knock.melds is None else knock
            self.knock = show_knocker(knock, self.cards, hand, self.hand_rules)
        else:
            self.cards.show(seat, hand)

    def view(self, seat: int | None = None) -> View:
        """What a seat has seen, by default the one to play. Of a hidden hand, the known part."""
        me, cards = self.to_play if seat is None else seat, self.cards
        in_turn = me == self.to_play
        seen = self._seen_by[me]
        for mover, upcard, draw, card, discard in self.turns[len(seen) :]:
            saw = card if mover == me or draw == "pile" else NO_CARD
            seen.append(SeenTurn((mover - me) % self.players, upcard, draw, saw, discard))
        return View(
            hand_rules=self.hand_rules,
            hand=cards.held[me],
            taken=self.taken * in_turn,
            pile=tuple(cards.pile),
            upcard=self.upcard * in_turn,
            stock=self.stock,
            offers=self.offers,
            known=(*cards.picked_up[me:], *cards.picked_up[:me]),
            turns=tuple(seen),
        )
