"""All that a request says besides the position."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gin_api.advisor.belief.opponent import style_prior
from gin_api.advisor.choices import TAUGHT, Effort, PlayFor, Style
from gin_api.advisor.kernel import Floats
from gin_api.advisor.search.contest import Work
from gin_api.game.faults import Faults, quote, refusal
from gin_api.game.records.earlier import EarlierHand
from gin_api.game.referee.seats import SEATS, no_such_seat
from gin_api.game.scoring.rules import Rules

WORK: dict[Effort, Work] = {
    "quick": Work(samples=48),
    "normal": Work(samples=128, looks=True, reach=1, turns=6_000),
    "deep": Work(samples=1024, looks=True, reach=4, turns=12_288),
}


@dataclass(frozen=True, slots=True)
class AdviceSettings:
    rules: Rules
    score: tuple[int, ...] | None
    prior: Floats
    work: Work
    seed: int
    play_for: PlayFor


def advice_settings(
    rules: Rules,
    players: int,
    score: Mapping[str, int] | None,
    style: Style,
    earlier_hands: Sequence[EarlierHand],
    effort: Effort,
    seed: int,
    play_for: PlayFor | None = None,
) -> AdviceSettings:
    faults = Faults()
    with faults.under():
        check_taught(rules)
    with faults.under("score"):
        scores = scores_by_seat(score, players, rules)
    with faults.under("earlier_hands"):
        prior = style_prior(style, earlier_hands, players, rules)
    with faults.under():
        play_for = _what_for(play_for, score is not None, players) if rules.target else "points"
    faults.raise_any()
    assert play_for is not None
    return AdviceSettings(rules, scores, prior, WORK[effort], seed, play_for)


def check_taught(rules: Rules) -> None:
    faults = Faults()
    for rule, taught in TAUGHT.items():
        if (given := getattr(rules, rule)) != taught:
            detail = (
                f"The advisor was taught only games in which {rule} is {quote(taught)}. "
                f"It does not advise, review or play with {quote(given)}."
            )
            faults.add(("rules", rule), "unsupported_rule", detail)
    faults.raise_any()


def _what_for(given: PlayFor | None, has_score: bool, players: int) -> PlayFor:
    if given is None:
        return "game" if has_score else "points"
    if given != "points" and not has_score:
        raise refusal(("score",), "missing_field", f"Playing for the {given} needs a score.")
    if given == "settlement" and players > 2:
        detail = f"Playing for the settlement is for two players, not {players}."
        raise refusal(("play_for",), "invalid_value", detail)
    return given


def scores_by_seat(
    score: Mapping[str, int] | None, players: int, rules: Rules
) -> tuple[int, ...] | None:
    if score is None:
        return None
    for seat, points in score.items():
        if seat not in SEATS[:players]:
            raise refusal((seat,), "invalid_value", no_such_seat(seat, players))
        if rules.target and points >= rules.target:
            detail = f"The game is over: {points} has reached the target of {rules.target}."
            raise refusal((seat,), "invalid_value", detail)
    return tuple(score.get(seat, 0) for seat in SEATS[:players]) if rules.target else None
