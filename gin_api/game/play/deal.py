"""One hand in play, to make moves on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from gin_api.game.cards.card import CARDS, Cards, cards_in_order, cards_of
from gin_api.game.faults import Fault, InvalidInputError, refusal
from gin_api.game.play.ending import HandEnd, end_of, layouts_of, remembered
from gin_api.game.play.player_view import PlayerView
from gin_api.game.play.shuffle import Seed, any_seed, cut_card, shuffled_deck
from gin_api.game.play.standing import Standing
from gin_api.game.printing import Printable
from gin_api.game.records.earlier import EarlierHand
from gin_api.game.records.record import Record
from gin_api.game.records.replay import dealt, names_first_player, play_out
from gin_api.game.records.transcript import transcribe, undo
from gin_api.game.records.turns import TurnReader
from gin_api.game.referee.holdings import impossible
from gin_api.game.referee.legal import legal_moves
from gin_api.game.referee.moves import Move
from gin_api.game.referee.seats import ME, SEATS, WHOSE
from gin_api.game.replies import Json
from gin_api.game.scoring.rules import CLASSIC, Rules
from gin_api.game.scoring.seating import Seating, from_seat


class BaseDeal(Printable):
    """A record's hand, as far as it goes. `players` names the seats, from the record's `me`."""

    def __init__(self, record: Record, players: Sequence[str] | None = None) -> None:
        self._load(record)
        count = self._state.players
        self._seating = Seating(SEATS[:count] if players is None else players)
        self.players = tuple(self._seating.players)
        if len(self.players) != count:
            raise refusal(("players",), "invalid_value", f"This hand has {count} players to name.")
        self.outcome()  # It checks what the defenders declare.

    def _load(self, record: Record) -> None:
        state, first_upcard = dealt(record)
        play_out(record, TurnReader(state, fixed=names_first_player(record), late_passes=False))
        self._record, self._state, self.first_upcard = record, state, first_upcard
        self._end: HandEnd | None = None

    @property
    def rules(self) -> Rules:
        return self._record.rules

    @property
    def hands(self) -> dict[str, Cards | None]:
        """Everybody's cards, where they are known. This is not for a player's eyes."""
        hands = map(self._state.cards.hand, range(len(self.players)))
        return {
            name: cards_of(x) if x else None for name, x in zip(self.players, hands, strict=True)
        }

    @property
    def to_play(self) -> str | None:
        """None once the hand is over."""
        return None if self._state.over else self.players[self._state.to_play]

    @property
    def legal_moves(self) -> list[Move]:
        return [] if self._state.over else legal_moves(self._state)

    def _check_not_over(self) -> None:
        if self._state.over:
            raise impossible("The hand is over.")

    def push(self, move: Move) -> Move:
        """Make a move, and give it back as `legal_moves` has it. A refused one changes nothing."""
        state = self._state
        self._check_not_over()
        self._check_card(move)
        upcard = state.upcard
        try:
            state.play(move, addressed=ME)
        except InvalidInputError as error:
            self._load(self.record())  # A false knock from a hidden hand is found out late.
            raise InvalidInputError(*(Fault((), x.code, x.detail) for x in error.faults)) from None
        if state.knock:
            return replace(move, action=state.knock.kind)
        return Move("take", CARDS[upcard]) if move.action == "take" and not move.card else move

    def _check_card(self, move: Move) -> None:
        if not move.card:
            if move.action in ("discard", "knock", "gin") and not self._state.drawing:
                raise refusal((), "missing_field", f"Name the card to discard: {move.action} 7H.")
        elif move.action == "pass" or (move.action == "draw_stock" and self._record.deck):
            # Or a wrong guess would be told what is on top of the stock.
            raise refusal((), "invalid_value", f"{move.action} names no card.")

    def pop(self) -> Move:
        """Take the last move back, and give it."""
        record = self.record()
        if not record.history:
            raise impossible("There is no move to take back.")
        before, move = undo(record, self._state)
        self._load(before)
        return move

    def copy(self) -> Self:
        """A deal of its own, to try moves on."""
        return self.copy_of(self)

    @classmethod
    def copy_of(cls, deal: "BaseDeal") -> Self:
        other = object.__new__(cls)
        vars(other).update(vars(deal), _state=deal._state.copy())
        return other

    def view(self, player: str | None = None) -> PlayerView:
        """What `player` has seen, or else `to_play`."""
        self._check_not_over()
        state = self._state
        seat = state.to_play if player is None else self._seating.seat(player)
        if not state.cards.hand(seat):
            raise impossible(f"{WHOSE[seat]} hand is not known, so it has no view.")
        table = self.rules, self.first_upcard, self._record.multiplier
        return PlayerView(state.view(seat), *table, waiting=seat != state.to_play)

    def outcome(self) -> HandEnd | None:
        """How the hand ended, or None while it goes on."""
        if self._end is None and self._state.over:
            self._end = end_of(self._state, self._record, self.first_upcard, self.players)
        return self._end

    def record(self, player: str | None = None) -> Record:
        """The hand so far, with `player`, or else the first of `players`, as `me`."""
        return transcribe(self._state, self._record, self.first_upcard, self._seating.seat(player))

    def seen_record(self, player: str) -> Record:
        """The same, with only the cards that `player` has seen."""
        record, end = self.record(player), self.outcome()
        history = [
            replace(x, card=None) if x.draw == "stock" and x.player != SEATS[ME] else x
            for x in record.history
        ]
        names = from_seat(self.players, self._seating.seat(player))
        shown = {x: self.hands[name] or Cards() for x, name in zip(SEATS, names, strict=False)}
        mine = cards_of(dealt(record)[0].cards.held[ME])
        shows = shown if end and end.showdown else None
        return replace(record, deal=mine, deck=None, history=history, shown=shows)

    def earlier_hand(self, player: str | None = None) -> EarlierHand:
        """The finished hand as `player` would later tell it to `advise`."""
        if (end := self.outcome()) is None:
            raise impossible("The hand is not over.")
        return remembered(self._state, end, self.players, self._seating.seat(player))

    def standing(self) -> Standing:
        state, cards, end = self._state, self._state.cards, self.outcome()
        can_advise = state.hand and not (end or state.top_unseen)
        return Standing(
            phase="over" if end else "draw" if state.drawing else "discard",
            to_play=self.to_play,
            legal=[] if end else self.legal_moves or None,
            hands=self.hands,
            layouts=layouts_of(state, self.players),
            known=dict(zip(self.players, map(cards_of, cards.picked_up), strict=True)),
            pile=cards_in_order(cards.pile),
            unseen_discards=sum(cards.unseen_discards),
            stock=state.stock,
            first_upcard=self.first_upcard,
            knock_limit=state.hand_rules.knock_limit,
            multiplier=state.hand_rules.multiplier * self._record.multiplier,
            ending=end.ending if end else None,
            knocker=end.knocker if end else None,
            showdown=end.showdown if end else None,
            sheet_entry=end.sheet_entry if end else None,
            advice_request=self.view().advice_request() if can_advise else None,
            rules=self.rules,
        )

    def __str__(self) -> str:
        return str(self.standing())

    def to_dict(self) -> Json:
        """The reply of `/v1/play`."""
        return self.standing().to_dict()


def shuffled_deal(
    seed: Seed | None = None,
    rules: Rules = CLASSIC,
    players: Sequence[str] = SEATS[:2],
    dealer: str | None = None,
    hand: int = 1,
) -> BaseDeal:
    """This `hand` of the game with this `seed`. By default the last seat deals."""
    seed, seating = any_seed() if seed is None else seed, Seating(players)
    dealer = players[-1] if dealer is None else seating.player(dealer, ("dealer",))
    cuts = rules.opening == "eleven_cards" and (rules.oklahoma or rules.spade_doubles)
    record = Record(
        deck=shuffled_deck(seed, hand),
        first_upcard=cut_card(seed, hand) if cuts else None,
        dealer=SEATS[players.index(dealer)],
        player_count=len(players),
        rules=rules,
    )
    return BaseDeal(record, players)


def play_hand(record: Record) -> Standing:
    return BaseDeal(record).standing()
