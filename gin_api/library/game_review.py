"""`/v1/review/game`: the review of every hand of a stored game."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from gin_api.advisor.advice.settings import check_taught
from gin_api.advisor.choices import Effort
from gin_api.advisor.review import reviewing
from gin_api.advisor.review.results import CostlyDecision, GameReview, ReviewedHand
from gin_api.game.faults import located, refusal
from gin_api.game.printing import listed
from gin_api.game.records.replay import replay
from gin_api.game.referee.seats import ME
from gin_api.game.scoring.seating import Seating
from gin_api.library.stored_game import replayed

# Of one player. A game to 500 has about 600, or up to 5,000 where most hands die.
MOST_MOVES: dict[Effort, int] = {"quick": 20_400, "normal": 6_000, "deep": 1_500}
_WORST = 10


def review_game(
    game: Mapping[str, Any],
    player: str | None = None,
    effort: Effort = "normal",
    seed: int = 0,
    between_decisions: Callable[[], object] | None = None,
    track: Callable[[range], Iterable[int]] = iter,  # Goes through the hands, to show progress.
) -> GameReview:
    with located("game"):
        played, levels = replayed(**game)
        check_taught(played.rules)
    people = [name for name in played.players if name not in levels]
    if player is None and len(people) != 1:
        detail = f"Say whose moves to review: {listed(played.players, 'or')}."
        raise refusal(("player",), "missing_field", detail)
    player = Seating(played.players).player(player or people[0], ("player",))

    numbers = range(1, played.hands_finished + 1)
    records = {number: played.deal_of(number).record(player) for number in numbers}
    moves = [sum(moment.seat == ME for moment in replay(x)) for x in records.values()]
    reviewing.check_work(sum(moves), effort, MOST_MOVES)
    reviewing.check_work(max(moves, default=0), effort, reviewing.MOST_MOVES)

    lines, hands, decisions = played.sheet().lines, [], []
    settings: dict[str, Any] = {
        "effort": effort,
        "seed": seed,
        "between_decisions": between_decisions,
    }
    for number in track(numbers):
        review = reviewing.review(records[number], **played.before(number, player), **settings)
        hands.append(ReviewedHand(number, lines[number - 1].result, review.summary))
        multiplier = played.rules.multiplier(records[number].first_upcard)
        decisions += [(number, decision, multiplier) for decision in review.decisions]
    summary = reviewing.summary_of([x[1:] for x in decisions], sum(x.summary.luck for x in hands))
    costliest = sorted(decisions, key=lambda x: -x[1].loss)[:_WORST]
    worst = tuple(CostlyDecision(**vars(x), hand=number) for number, x, _ in costliest if x.loss)
    return GameReview(player, tuple(hands), summary, worst, played.rules)
