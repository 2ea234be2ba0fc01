"""A seat's view, in the form that the simulations take."""

from collections.abc import Sequence

from gin_api.advisor.position import Move, Position
from gin_api.game.cards.bits import NO_CARD, Card, Cards
from gin_api.game.hand_rules import HandRules
from gin_api.game.play import history as turns
from gin_api.game.play.turns import Turn
from gin_api.game.play.view import Draw

__all__ = ["Draw", "Turn", "read_history"]


def read_history(
    hand: Cards, first_upcard: Card, history: Sequence[Turn], players: int, hand_rules: HandRules
) -> Position:
    view = turns.read_history(hand, first_upcard, history, players, hand_rules)
    moves: list[list[Move]] = [[] for _ in range(players)]
    held, spurned, played = [0] * players, [0] * players, [0] * players
    public = NO_CARD if hand_rules.eleven_cards else first_upcard
    for seat, upcard, draw, card, discard in view.turns:
        after, took = (seat + 1) % players, draw == "pile"
        seen = (public, held[after] & public, spurned[after])
        moves[seat].append(Move(upcard, took, card, discard, *seen, played[seat], guessed=False))
        held[seat] = (held[seat] | card) & ~discard
        spurned[seat] |= discard | (NO_CARD if took else upcard)
        public |= discard
        played[seat] += draw != "pass"
    return Position(
        hand=hand,
        taken=view.taken,
        pile=view.pile,
        upcard=view.upcard,
        stock=view.stock,
        offers=view.offers,
        turns=sum(played),
        known=view.known,
        spurned=tuple(spurned),
        moves=((), *map(tuple, moves[1:])),
        warnings=view.warnings,
    )
