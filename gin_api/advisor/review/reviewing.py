"""A played hand, move by move: what each cost, judged by what its player could see then."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import cast

from gin_api.advisor.advice.levels import level_for, levels_for
from gin_api.advisor.advice.ranking import Ranking
from gin_api.advisor.advice.results import Option
from gin_api.advisor.advice.settings import WORK, advice_settings, scores_by_seat
from gin_api.advisor.choices import Effort, PlayFor, Style
from gin_api.advisor.review.results import (
    GRADES,
    Grades,
    Kind,
    Review,
    ReviewedDecision,
    ReviewSummary,
)
from gin_api.advisor.search.candidates import Candidate, ending_action
from gin_api.advisor.search.endings import knock_showing
from gin_api.advisor.search.luck import luck_of_draw
from gin_api.game.cards.bits import CardBits
from gin_api.game.cards.card import bits_of, card_of, cards_of
from gin_api.game.cards.layouts import best_layouts, declared_layout
from gin_api.game.faults import located, refusal
from gin_api.game.play.deal import play_hand
from gin_api.game.records.earlier import EarlierHand
from gin_api.game.records.record import Record
from gin_api.game.records.replay import Moment, dealt, replay
from gin_api.game.referee.seats import SEATS, WHOSE, no_such_seat
from gin_api.game.scoring.seating import from_seat

MOST_SIMULATED_TURNS = 1_500_000  # Three times what the longest real hands need at `deep`.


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
    _check_work(moments, effort)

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
        decisions += _decisions(moment, ranking, luck)
    if drawn_from and (hand := standing.hands[player]):  # The record ends with the draw.
        lucks.append(_luck(drawn_from, hand.bits))
    summary = _summary(decisions, sum(lucks), standing.multiplier)
    return Review(player, tuple(decisions), summary, record.rules)


def _check_work(moments: Sequence[Moment], effort: Effort) -> None:
    turns = {name: len(moments) * work.turns for name, work in WORK.items()}
    if turns[effort] > MOST_SIMULATED_TURNS:
        lower = [name for name in WORK if turns[name] <= MOST_SIMULATED_TURNS][-1]
        detail = (
            f"Reviewing these {len(moments)} moves at {effort} could take {turns[effort]:,} "
            f'simulated turns, and the limit is {MOST_SIMULATED_TURNS:,}. Ask for "{lower}".'
        )
        raise refusal(("effort",), "invalid_value", detail)


def _luck(drawn_from: Ranking, hand: CardBits) -> float:
    return luck_of_draw(drawn_from.position, drawn_from.belief, hand ^ drawn_from.view.hand)


def _decisions(moment: Moment, ranking: Ranking, luck: float | None) -> Iterator[ReviewedDecision]:
    view, made = ranking.view, (moment.move.action, bits_of(moment.move.card))
    played = next(x for x in ranking.candidates if (x.action, x.card) == made)
    if len(ranking.candidates) > 1:
        option, best = ranking.option(played), ranking.option(ranking.best)
        kind: Kind = "draw" if view.drawing else "discard"
        yield _graded(moment, kind, option, best, option.cost, option.reason, ranking, luck)
    if played.line.layout and not view.drawing:
        yield from _layout_decision(moment, ranking, played)


def _layout_decision(
    moment: Moment, ranking: Ranking, knock: Candidate
) -> Iterator[ReviewedDecision]:
    """Only where the melds that were shown are not those advised."""
    view, melds, advised = ranking.view, moment.move.melds, knock.line.layout
    assert advised is not None
    kept, rules = view.hand ^ knock.card, view.hand_rules
    shown = (
        best_layouts(kept, rules)[0] if melds is None else declared_layout(kept, melds, rules.aces)
    )
    if (shown.runs, shown.sets) == (advised.runs, advised.sets):
        return
    played = knock._replace(
        line=knock_showing(shown, knock.line.move, ranking.position, ranking.belief, ranking.stakes)
    )
    loss = max(knock.price.worth - played.price.worth, 0)
    better = ", ".join(str(meld.cards) for meld in advised.melds)
    reason = f"You showed {shown.deadwood} deadwood. Laying down {better} leaves {advised.deadwood}"
    reason += ", and less to lay off." if advised.deadwood >= shown.deadwood else "."
    # Choosing to knock was graded by itself, so these two costs are of the layouts alone.
    made = replace(ranking.option(played._replace(action=ending_action(played.line))), cost=loss)
    best = replace(ranking.option(knock), cost=0.0)
    yield _graded(moment, "layout", made, best, loss, reason, ranking, None)


def _graded(
    moment: Moment,
    kind: Kind,
    played: Option,
    best: Option,
    loss: float,
    reason: str,
    ranking: Ranking,
    luck: float | None,
) -> ReviewedDecision:
    view = ranking.view
    plain = round(loss, 2) / view.hand_rules.multiplier  # The grade agrees with the loss as shown.
    grade = [grade for grade, least in GRADES.items() if plain >= least][-1]
    hand, upcard = cards_of(view.hand), card_of(view.upcard)
    return ReviewedDecision(
        moment.turn, kind, hand, upcard, played, best, loss, grade, reason, luck
    )


def _summary(decisions: list[ReviewedDecision], luck: float, multiplier: int) -> ReviewSummary:
    loss, grades = sum(x.loss for x in decisions), Counter(x.grade for x in decisions)
    each = loss / max(len(decisions), 1)
    level = level_for(each / multiplier) if decisions else None
    levels = levels_for(each / multiplier, len(decisions)) if decisions else ()
    counted = cast(Grades, {grade: grades[grade] for grade in GRADES})
    return ReviewSummary(len(decisions), loss, each, level, levels, counted, luck)
