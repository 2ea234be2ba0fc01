"""A played hand, move by move: what each cost, judged by what its player could see then."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import cast

from gin_api.advisor.advice.levels import level_for, levels_for
from gin_api.advisor.advice.ranking import Ranking
from gin_api.advisor.advice.results import Option
from gin_api.advisor.advice.settings import advice_settings, scores_by_seat
from gin_api.advisor.choices import Effort, PlayFor, Style
from gin_api.advisor.review.results import (
    GRADES,
    Grades,
    Kind,
    Review,
    ReviewedDecision,
    ReviewSummary,
)
from gin_api.advisor.search.candidates import ending_action
from gin_api.advisor.search.endings import knock_showing
from gin_api.advisor.search.luck import luck_of_draw
from gin_api.game.cards.bits import CardBits
from gin_api.game.cards.card import bits_of, card_of
from gin_api.game.cards.layouts import best_layouts, declared_layout
from gin_api.game.faults import located, refusal
from gin_api.game.play.deal import play_hand
from gin_api.game.records.earlier import EarlierHand, game_so_far
from gin_api.game.records.history import AdviceRequest, advice_request
from gin_api.game.records.record import Record
from gin_api.game.records.replay import Moment, dealt, replay
from gin_api.game.referee.seats import SEATS, WHOSE, no_such_seat
from gin_api.game.scoring.seating import from_seat

# No hand has more than 400 moves, and the longest real ones have a third of what `deep` allows.
MOST_MOVES: dict[Effort, int] = {"quick": 400, "normal": 400, "deep": 122}


def review(
    record: Record,
    player: str = "me",
    score: Mapping[str, int] | None = None,
    opponent_style: Style = "unknown",
    earlier_hands: Sequence[EarlierHand] = (),
    effort: Effort = "normal",
    seed: int = 0,
    play_for: PlayFor | None = None,
    between_decisions: Callable[[], object] | None = None,
) -> Review:
    """`score` and `earlier_hands` name seats as the record does."""
    standing = play_hand(record)  # So that a bad record is refused just as it is there.
    seats = SEATS[: record.player_count]
    if player not in seats:
        raise refusal(("player",), "invalid_value", no_such_seat(player, len(seats)))
    seat = seats.index(player)
    if not dealt(record)[0].cards.hand(seat):
        detail = (
            f"A review needs {WHOSE[seat]} cards as they were dealt and drawn: "
            f"give them in deal, under {player}, or give the deck."
        )
        raise refusal(("deal",), "missing_field", detail)

    with located("score"):  # Before renaming, so that a fault names the caller's seat.
        scores_by_seat(score, len(seats), record.rules)
    names = dict(zip(from_seat(seats, seat), seats, strict=True))
    earlier = [
        replace(hand, knocker=names.get(hand.knocker or "", hand.knocker)) for hand in earlier_hands
    ]
    score = score and {names.get(name, name): points for name, points in score.items()}
    settings = advice_settings(
        record.rules, len(seats), score, opponent_style, earlier, effort, seed, play_for
    )

    moments = [moment for moment in replay(record) if moment.seat == seat]
    check_work(len(moments), effort, MOST_MOVES)
    told = {"opponent_style": opponent_style, "effort": effort, "seed": seed, "play_for": play_for}
    told = {name: x for name, x in told.items() if x} | game_so_far(score, earlier)

    decisions: list[ReviewedDecision] = []
    lucks: list[float] = []
    drawn_from: Ranking | None = None
    for moment in moments:
        if between_decisions:
            between_decisions()
        hand_rules = moment.view.hand_rules._replace(multiplier=standing.multiplier)
        ranking, luck = Ranking(replace(moment.view, hand_rules=hand_rules), settings), None
        if drawn_from:
            luck = _luck(drawn_from, moment.view.hand)
            lucks.append(luck)
        drawn_from = ranking if moment.move.action == "draw_stock" else None
        asked = advice_request(moment.view, record.rules, standing.first_upcard, record.multiplier)
        decisions += _decisions(moment, ranking, luck, AdviceRequest(asked | told))
    if drawn_from and (hand := standing.hands[player]):  # The record ends with the draw.
        lucks.append(_luck(drawn_from, hand.bits))
    summary = summary_of([(x, standing.multiplier) for x in decisions], sum(lucks))
    return Review(player, tuple(decisions), summary, record.rules)


def check_work(moves: int, effort: Effort, most: Mapping[Effort, int]) -> None:
    if moves > most[effort]:
        lower = "normal" if moves <= most["normal"] else "quick"
        detail = (
            f"These {moves:,} moves are more than the {most[effort]:,} that can be reviewed at "
            f'{effort}. Ask for "{lower}".'
        )
        raise refusal(("effort",), "invalid_value", detail)


def _luck(drawn_from: Ranking, hand: CardBits) -> float:
    return luck_of_draw(drawn_from.position, drawn_from.belief, hand ^ drawn_from.view.hand)


def _decisions(
    moment: Moment, ranking: Ranking, luck: float | None, asked: AdviceRequest
) -> Iterator[ReviewedDecision]:
    view, made = ranking.view, (moment.move.action, bits_of(moment.move.card))

    def graded(kind: Kind, played: Option, best: Option, reason: str) -> ReviewedDecision:
        plain = round(played.cost, 2) / view.hand_rules.multiplier  # As the loss is shown.
        grade = [grade for grade, least in GRADES.items() if plain >= least][-1]
        verdict = played.cost, grade, reason, None if kind == "layout" else luck
        return ReviewedDecision(
            moment.turn, kind, card_of(view.upcard), played, best, *verdict, asked
        )

    played = next(x for x in ranking.candidates if (x.action, x.card) == made)
    if len(ranking.candidates) > 1:
        option, best = ranking.option(played), ranking.option(ranking.best)
        yield graded("draw" if view.drawing else "discard", option, best, option.reason)
    if not (advised := played.line.layout) or view.drawing:
        return
    kept, melds, rules = view.hand ^ played.card, moment.move.melds, view.hand_rules
    shown = (
        best_layouts(kept, rules)[0] if melds is None else declared_layout(kept, melds, rules.aces)
    )
    if (shown.runs, shown.sets) != (advised.runs, advised.sets):
        line = knock_showing(
            shown, played.line.move, ranking.position, ranking.belief, ranking.stakes
        )
        better = ", ".join(str(meld.cards) for meld in advised.melds)
        reason = (
            f"You showed {shown.deadwood} deadwood. Laying down {better} leaves {advised.deadwood}"
        )
        reason += ", and less to lay off." if advised.deadwood >= shown.deadwood else "."
        # Choosing to knock was graded by itself, so these two costs are of the layouts alone.
        option = ranking.option(played._replace(line=line, action=ending_action(line)))
        option = replace(option, cost=max(played.price.worth - line.price.worth, 0))
        yield graded("layout", option, replace(ranking.option(played), cost=0.0), reason)


def summary_of(decisions: Sequence[tuple[ReviewedDecision, int]], luck: float) -> ReviewSummary:
    """Each decision comes with its hand's multiplier, which does not bear on the level."""
    count, loss = len(decisions), sum(x.loss for x, _ in decisions)
    plain = sum(x.loss / multiplier for x, multiplier in decisions) / max(count, 1)
    level, levels = (level_for(plain), levels_for(plain, count)) if count else (None, ())
    grades = cast(Grades, {name: sum(x.grade == name for x, _ in decisions) for name in GRADES})
    return ReviewSummary(count, loss, loss / max(count, 1), level, levels, grades, luck)
