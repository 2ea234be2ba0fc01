"""Turns as people write them, read into moves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from gin_api.game.cards.card import Card, Cards, card_of
from gin_api.game.faults import InvalidInputError, Path, refusal
from gin_api.game.hand_rules import DEAD_STOCK
from gin_api.game.referee.holdings import impossible
from gin_api.game.referee.moves import PASS, Move
from gin_api.game.referee.oddities import Oddity
from gin_api.game.referee.seats import ME, SEATS, WHO, WHOSE, no_such_seat
from gin_api.game.referee.state import HandState
from gin_api.game.referee.view import Draw, SeenTurn
from gin_api.game.scoring.entered import Entered

UNSEEN: Final = "unseen"
_NAME_IT = "Name this discard: it may be unseen only if it is covered, or ends the hand."

# Told of each move before it is made: the turn's index, the move, and whether it was written.
Watcher: TypeAlias = Callable[[int, Move, bool], None]


@dataclass(frozen=True, slots=True)
class Turn(Entered):
    """One player's turn. `card` is the card drawn, where it is known.

    The first turn of an eleven-card deal has no `draw`. Another player's `discard` may be
    "unseen". `knock`, with `melds` if they were declared, or `big_gin` ends the hand.
    """

    player: str
    draw: Draw | None = None
    discard: Card | Literal["unseen"] | None = None
    card: Card | None = None
    knock: bool = False
    melds: tuple[Cards, ...] | None = None
    big_gin: bool = False

    @property
    def unfinished(self) -> bool:
        return not (self.discard or self.draw == "pass" or self.knock or self.big_gin)


def write_turn(turn: SeenTurn, seats: Sequence[str] = SEATS) -> Turn:
    if turn.draw == "pass":
        return Turn(seats[turn.seat], turn.draw)
    return Turn(seats[turn.seat], turn.draw, card_of(turn.discard) or UNSEEN, card_of(turn.card))


class TurnReader:
    """Plays written turns on a state, putting in the opening passes that were left out.

    Unless the first player is `fixed`, it is whoever makes sense of the opening. With
    `late_passes`, a pass on a player's first turn stands even after play has begun.
    """

    def __init__(
        self, state: HandState, *, fixed: bool, late_passes: bool, watcher: Watcher | None = None
    ) -> None:
        self.state = state
        self.warnings: list[Oddity] = []
        self._fixed, self._late_passes, self._watcher = fixed, late_passes, watcher
        self._place = 0
        self._written_passes: set[int] = set()
        self._watched_passes: set[int] = set()
        self._uncovered: Path | None = None  # An unseen discard that is on top of the pile.

    def read(
        self,
        history: Sequence[Turn],
        no_discard: Callable[[int], str | None],
        *,
        catching_up: bool = False,
    ) -> None:
        """Play `history`. `no_discard` says why the turn at an index cannot be unfinished."""
        for self._place, turn in enumerate(history):
            try:
                self._read_turn(turn, no_discard)
            except InvalidInputError as error:
                raise error.under("history", self._place) from None
            if self._uncovered and turn.draw == "pile":
                raise impossible(_NAME_IT, *self._uncovered)
            if not turn.unfinished and turn.draw != "pass":
                unseen = turn.discard == UNSEEN and not turn.knock
                self._uncovered = ("history", self._place, "discard") if unseen else None
        if self._uncovered and not (self.state.over or catching_up):
            raise impossible(_NAME_IT, *self._uncovered)

    def _read_turn(self, turn: Turn, no_discard: Callable[[int], str | None]) -> None:
        state = self.state
        if turn.player not in SEATS[: state.players]:
            raise impossible(no_such_seat(turn.player, state.players), "player")
        if turn.unfinished and (why := no_discard(self._place)):
            self._check_draw_is_written(turn)
            raise impossible(why)
        seat = SEATS.index(turn.player)
        self.come_to(seat, turn.draw)
        self._check_draw_is_written(turn)
        if turn.draw == "pass":
            self._pass(seat, turn)
            return
        if turn.draw == "pile" and self._uncovered:
            return  # The fault lies with the turn before.
        if turn.draw:
            self._play(Move("take" if turn.draw == "pile" else "draw_stock", turn.card))
        if not turn.unfinished:
            self._play(self._last_move(seat, turn))

    def come_to(self, seat: int, draw: Draw | None) -> None:
        """Make it this seat's turn, by passes that were left out, or refuse."""
        state = self.state
        if state.opening:
            self._pass_round_to(seat, draw)
        if state.over:
            state.check_not_over()
        if seat != state.to_play:
            raise impossible(f"The next to play here is {WHO[state.to_play]}, not {WHO[seat]}.")

    def _pass_round_to(self, seat: int, draw: Draw | None) -> None:
        state, written = self.state, self._written_passes
        all_pass = draw == "stock" or seat in written
        if not self._fixed and len(written) < state.players:
            earliest = max(written, key=lambda other: (seat - other) % state.players, default=seat)
            state.open_with(seat if all_pass else earliest)
        while state.offers and (all_pass or state.to_play != seat):
            if state.to_play in self._watched_passes:
                state.play(PASS)
            else:
                self._watched_passes.add(state.to_play)
                self._play(PASS, written=False)

    def _check_draw_is_written(self, turn: Turn) -> None:
        if self.state.drawing:
            if not turn.draw:
                raise refusal(("draw",), "missing_field", "draw is required.")
        elif turn.draw or turn.card:
            detail = "The first player is dealt eleven cards, and discards without drawing."
            raise impossible(detail, "draw" if turn.draw else "card")

    def _pass(self, seat: int, turn: Turn) -> None:
        state = self.state
        if self._is_late_pass(seat):
            if state.hand_rules.eleven_cards or not self._late_passes:
                raise impossible("Play has begun, so it is too late to pass.", "draw")
            self.warnings.append(Oddity("late_pass"))
            state.skip_turn()
        else:
            self._play(PASS)
        if turn.discard or turn.card:
            raise impossible(
                "A pass draws and discards nothing.", "discard" if turn.discard else "card"
            )
        if turn.knock or turn.big_gin:
            raise impossible("A player must draw to knock.", "knock" if turn.knock else "big_gin")
        self._written_passes.add(seat)
        self._watched_passes.add(seat)

    def _is_late_pass(self, seat: int) -> bool:
        state = self.state
        return (
            not state.opening
            and state.stock > DEAD_STOCK
            and seat not in self._written_passes
            and all(turn.draw == "pass" for turn in state.turns if turn.seat == seat)
        )

    def _last_move(self, seat: int, turn: Turn) -> Move:
        card = turn.discard if isinstance(turn.discard, Card) else None
        if turn.big_gin:
            return Move("big_gin", card, turn.melds)
        if not card and self.state.hand:
            detail = f"Name the discard, since {WHOSE[seat]} hand is known."
            if not turn.discard:
                raise refusal(("discard",), "missing_field", detail)
            raise impossible(detail, "discard")
        if turn.knock:
            return Move("knock", card, turn.melds)
        if not card and seat == ME:
            raise impossible("Only another player's discard may be unseen.", "discard")
        return Move("discard", card)

    def _play(self, move: Move, *, written: bool = True) -> None:
        if self._watcher:
            self._watcher(self._place, move, written)
        self.state.play(move)
