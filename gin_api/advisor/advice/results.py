"""What advice consists of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Literal, TypeAlias

from gin_api.advisor.choices import PlayFor
from gin_api.advisor.reasons.figures import Figures
from gin_api.advisor.reasons.results import Learnt, Note, Why
from gin_api.advisor.reasons.words import percent, sentence, summary
from gin_api.game.cards.card import Card, Cards
from gin_api.game.printing import Printable, table
from gin_api.game.referee.oddities import Oddity
from gin_api.game.replies import Chance, Json, Reply, rounded, rounded_chance, shares
from gin_api.game.scoring.rules import AppliedRules

DecisionKind: TypeAlias = Literal["draw", "discard"]

_OPTIONS_PRINTED, _NOTES_PRINTED = 5, 3
_PRINTED: dict[str, tuple[str, Callable[[Any], str]]] = {  # By heading, a field of the options.
    "deadwood": ("deadwood", str),
    "points": ("expected_points", "{:+.1f}".format),
    "game": ("win_probability", partial(percent, digits=1)),
    "settlement": ("expected_settlement", "{:+.1f}".format),
    "danger": ("danger", percent),
    "undercut": ("undercut_risk", percent),
}


def _by_card(chances: Mapping[Card, float]) -> Json:
    return {str(card): rounded_chance(3)(chance) for card, chance in chances.items()}


@dataclass(frozen=True, kw_only=True, repr=False)
class Option(Printable, Figures):
    """A legal action, and what it is worth."""

    why: Annotated[Why, "The facts of `reason`, for saying it in other words.", dict]

    @property
    def reason(self) -> Annotated[str, "Why, or what is better and why, in one sentence."]:
        return sentence(self.why)

    def __str__(self) -> str:
        return self.reason


@dataclass(frozen=True, slots=True)
class Opponent(Reply):
    known: Annotated[Cards, "The cards that they are known to hold."]
    cards: Annotated[
        dict[Card, Chance], "Each unseen card's chance of being in their hand.", _by_card
    ]
    expected_deadwood: Annotated[float, "Their likely deadwood now.", rounded(1)]
    knocks_early: Annotated[
        Chance, "The chance that they knock as soon as they may.", rounded_chance(2)
    ]
    styles: Annotated[dict[str, Chance], "The chance of each style of play.", shares]
    summary_why: Annotated[Learnt, "The facts of `summary`.", dict]

    @property
    def summary(self) -> Annotated[str, "What has been learnt of their style, in a sentence."]:
        return summary(self.summary_why)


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
    knock_limit: Annotated[int, "The most deadwood that may knock in this hand."]
    warnings_why: Annotated[tuple[Oddity, ...], "The code and facts of each of `warnings`."]
    rules: AppliedRules

    @property
    def warnings(
        self,
    ) -> Annotated[tuple[str, ...], "Anything odd in the request, and how it was read."]:
        return tuple(map(str, self.warnings_why))

    def __str__(self) -> str:
        options = self.options[:_OPTIONS_PRINTED]
        columns = [
            [title, *("" if figure is None else show(figure) for figure in figures)]
            for title, (field, show) in _PRINTED.items()
            if {*(figures := [getattr(option, field) for option in options])} != {None}
        ]
        rows = [*zip(["", *(option.move for option in options)], *columns, strict=True)]
        notes = [note["text"] for note in self.notes[:_NOTES_PRINTED]]
        return "\n".join([str(self.best), table(rows, "<>>>>>>"), *notes, *self.warnings])
