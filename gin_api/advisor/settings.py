"""All that a request says besides the position."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from gin_api.advisor.belief.opponent import Style, style_prior
from gin_api.advisor.belief.reader import Floats
from gin_api.advisor.search.corrections import Work
from gin_api.game.arguments import built, by_name, choice, items, optional, whole
from gin_api.game.faults import Faults, refusal
from gin_api.game.play.earlier import EarlierHand
from gin_api.game.play.seats import SEATS, no_such_seat
from gin_api.game.scoring.rules import MOST_POINTS, Rules

Effort: TypeAlias = Literal["quick", "normal", "deep"]

WORK: dict[Effort, Work] = {
    "quick": Work(samples=48, first_look=0, finalists=0, rounds=0),
    "normal": Work(samples=512, first_look=32, finalists=4, rounds=0),
    "deep": Work(samples=2048, first_look=128, finalists=4, rounds=1024),
}


@dataclass(frozen=True, slots=True)
class Settings:
    rules: Rules
    score: list[int] | None
    prior: Floats
    work: Work
    seed: int


def read_settings(
    rules: Rules,
    players: int,
    score: Mapping[str, int] | None,
    style: Style,
    earlier_hands: Sequence[EarlierHand],
    effort: Effort,
    seed: int,
) -> Settings:
    choice(style, get_args(Style), "opponent_style")
    choice(effort, WORK, "effort")
    faults = Faults()
    with faults.under("score"):
        scores = read_scores(score, players, rules)
    with faults.under("earlier_hands"):
        prior = style_prior(style, earlier_hands, players, rules)
    faults.raise_any()
    return Settings(rules, scores, prior, WORK[effort], whole(seed, "seed"))


def as_score(given: object) -> dict[str, int] | None:
    return optional(given, by_name, whole, "score")


def as_earlier_hands(given: object) -> tuple[EarlierHand, ...]:
    return items(given, lambda hand: built(hand, EarlierHand), "earlier_hands")


def read_scores(score: Mapping[str, int] | None, players: int, rules: Rules) -> list[int] | None:
    if score is None:
        return None
    for seat, points in score.items():
        if seat not in SEATS[:players]:
            raise refusal((seat,), "invalid_value", no_such_seat(seat, players))
        whole(points, seat, low=-MOST_POINTS)
        if points >= rules.target:
            detail = f"The game is over: {points} has reached the target of {rules.target}."
            raise refusal((seat,), "invalid_value", detail)
    return [score.get(seat, 0) for seat in SEATS[:players]]
