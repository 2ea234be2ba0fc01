"""What advice consists of."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, TypedDict

from gin_api.advisor.choices import PlayFor
from gin_api.advisor.reasons.results import Note, Why
from gin_api.game.cards.card import Card, Cards
from gin_api.game.cards.layouts import Meld
from gin_api.game.printing import Printable, table
from gin_api.game.referee.moves import Action, Move
from gin_api.game.replies import Chance, Json, Reply, rounded
from gin_api.game.scoring.rules import AppliedRules

DecisionKind: TypeAlias = Literal["draw", "discard"]
Points: TypeAlias = Annotated[float, rounded(2)]

_OPTIONS_PRINTED, _NOTES_PRINTED = 5, 3
_PRINTED = {  # By heading, a field of the options and its format.
    "deadwood": ("deadwood", "d"),
    "points": ("expected_points", "+.1f"),
    "game": ("win_probability", ".1%"),
    "settlement": ("expected_settlement", "+.1f"),
}


def _shares(chances: Mapping[str, float]) -> Json:
    """Rounded so that they still add up to 1."""
    shares = {name: round(chance, 4) for name, chance in chances.items()}
    largest = max(shares, key=shares.__getitem__)
    shares[largest] = round(shares[largest] + 1 - sum(shares.values()), 4)
    return shares


def _by_card(chances: Mapping[Card, float]) -> Json:
    return {str(card): round(chance, 3) for card, chance in chances.items()}


class Outcomes(TypedDict):
    gin: Annotated[Chance, "I go gin."]
    knock: Annotated[Chance, "I knock and win."]
    undercut: Annotated[Chance, "I undercut a knock."]
    lose_gin: Annotated[Chance, "Another player goes gin."]
    lose_knock: Annotated[Chance, "Another player knocks and wins."]
    lose_undercut: Annotated[Chance, "Another player wins by an undercut."]
    no_score: Annotated[Chance, "The hand is dead, or level."]


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Option(Printable, Reply):
    """A legal action, and what it is worth."""

    action: Annotated[Action, "What to do."]
    card: Annotated[Card | None, "The card to throw or to take. Null where there is none."]
    deadwood: Annotated[
        int, "My deadwood afterwards; for `take`, after the discard that would follow."
    ]
    expected_points: Annotated[Points, "My points from this hand, less the others' average."]
    loss: Annotated[Points, "How far `expected_points` is below the highest."]
    cost: Annotated[Points, "What it gives up against `best`, in what is played for, as points."]
    margin: Annotated[Points, "The 95% sampling error of `expected_points`."]
    win_probability: Annotated[
        Chance | None, "With `score`, my chance of winning the game.", rounded(4)
    ]
    expected_settlement: Annotated[
        float | None,
        "When playing for the settlement, what I expect to be paid at the game's end. "
        "It leaves out the boxes already won.",
        rounded(2),
    ]
    outcomes: Annotated[Outcomes, "The chances of how the hand ends. They add up to 1.", _shares]
    simulations: Annotated[int, "The sampled deals that this option was valued on."]
    then: Annotated[Move | None, "For `take`, the move that the next request advises."]
    danger: Annotated[
        Chance | None, "For a discard, the chance that the next player can meld it.", rounded(3)
    ]
    outs: Annotated[Cards, "The unseen cards that would then make or extend a meld."]
    melds: Annotated[tuple[Meld, ...] | None, "For a knock or gin, the melds to show."]
    deadwood_cards: Annotated[Cards | None, "For a knock or gin, the cards left over."]
    undercut_risk: Annotated[
        Chance | None, "For a knock or gin, the chance of an undercut.", rounded(3)
    ]
    reason: Annotated[str, "Why, or why not, in a sentence or two."]
    why: Annotated[Why, "The facts of `reason`, for saying it in other words.", dict]

    @property
    def move(self) -> Move:
        melds = None if self.melds is None else tuple(meld.cards for meld in self.melds)
        return Move(self.action, self.card, melds)

    def __str__(self) -> str:
        return self.reason


@dataclass(frozen=True, slots=True)
class Opponent(Reply):
    known: Annotated[Cards, "The cards that they are known to hold."]
    cards: Annotated[
        dict[Card, Chance], "Each unseen card's chance of being in their hand.", _by_card
    ]
    expected_deadwood: Annotated[float, "Their likely deadwood now.", rounded(1)]
    knocks_early: Annotated[Chance, "The chance that they knock as soon as they may.", rounded(2)]
    styles: Annotated[dict[str, Chance], "The chance of each style of play.", _shares]
    summary: Annotated[str, "What has been learnt of their style, in a sentence."]


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Advice(Printable, Reply):
    """What `advise` gives: every legal action, best first."""

    decision: Annotated[DecisionKind, "What is being decided."]
    best: Annotated[Option, "The first of `options`."]
    choice: Annotated[Option, "The option that a player of the given `level` makes."]
    options: Annotated[tuple[Option, ...], "Every legal action, in order of `cost`."]
    close: Annotated[bool, "Whether a move of another kind has a `cost` under half a point."]
    play_for: Annotated[PlayFor, "What ranks the options."]
    notes: Annotated[
        tuple[Note, ...], "What a good player would point out, the most telling first."
    ]
    opponent: Annotated[Opponent, "What the play so far says of the next player's hand."]
    stock: Annotated[int, "The cards left in the stock."]
    pile: Annotated[tuple[Card, ...], "The pile as it was understood, with its top last."]
    warnings: Annotated[tuple[str, ...], "Anything odd in the request, and how it was read."]
    rules: AppliedRules

    def __str__(self) -> str:
        shown = {title: x for title, x in _PRINTED.items() if getattr(self.best, x[0]) is not None}
        rows = [["", *shown]] + [
            [option.move, *(format(getattr(option, field), form) for field, form in shown.values())]
            for option in self.options[:_OPTIONS_PRINTED]
        ]
        notes = [note["text"] for note in self.notes[:_NOTES_PRINTED]]
        return "\n".join([str(self.best), table(rows, "<>>>>"), *notes, *self.warnings])
