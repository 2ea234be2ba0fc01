"""All that a request says besides the position."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from gin_api.advisor.belief.opponent import EarlierHand, Style, style_prior
from gin_api.advisor.belief.reader import Floats
from gin_api.advisor.search.corrections import Work
from gin_api.game.faults import Faults, Path, quote, refusal
from gin_api.game.play.seats import SEATS, no_such_seat
from gin_api.game.scoring.rules import Rules

Effort: TypeAlias = Literal["quick", "normal", "deep"]
HIGHEST_SEED = 2**64

WORK: dict[Effort, Work] = {
    "quick": Work(samples=48, first_look=0, finalists=0, rounds=0),
    "normal": Work(samples=512, first_look=32, finalists=4, rounds=0),
    "deep": Work(samples=2048, first_look=128, finalists=4, rounds=1024),
}


def check_choice(path: Path, given: str, choices: object) -> None:
    if given not in get_args(choices):
        detail = f"{path[-1]} is one of {', '.join(get_args(choices))}, not {quote(given)}."
        raise refusal(path, "invalid_value", detail)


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
    check_choice(("opponent_style",), style, Style)
    check_choice(("effort",), effort, Effort)
    faults = Faults()
    with faults.under("score"):
        scores = read_scores(score, players, rules)
    with faults.under("earlier_hands"):
        prior = style_prior(style, earlier_hands, players, rules)
    faults.raise_any()
    return Settings(rules, scores, prior, WORK[effort], seed)


def read_scores(score: Mapping[str, int] | None, players: int, rules: Rules) -> list[int] | None:
    if score is None:
        return None
    for seat, points in score.items():
        if seat not in SEATS[:players]:
            raise refusal((seat,), "invalid_value", no_such_seat(seat, players))
        if points >= rules.target:
            detail = f"The game is over: {points} has reached the target of {rules.target}."
            raise refusal((seat,), "invalid_value", detail)
    return [score.get(seat, 0) for seat in SEATS[:players]]
