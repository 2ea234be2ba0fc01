"""A review, as it comes back."""

from typing import get_args

from gin_api.advisor.levels import Level
from gin_api.advisor.review_results import Grade, Kind
from gin_api.game.play.seats import SEATS
from gin_api.web.schemas import described as a
from gin_api.web.schemas.advice_replies import Option
from gin_api.web.schemas.described import Reply


class ReviewedDecision(Reply):
    turn = a.whole("The index in `history`. A pass that was left out has that of the next turn.")
    decision = a.one_of("`layout` comes only where other melds were advised.", get_args(Kind))
    hand = a.cards("The player's cards at the time.")
    upcard = a.card("The card on offer, for a draw.", null=True)
    played = a.nested(Option, "The move that was made.")
    best = a.nested(Option, "The move that was advised.")
    loss = a.number("The played move's `cost`.")
    grade = a.one_of("By `loss`, before any multiplier.", get_args(Grade))
    reason = a.string("What the move did, and what a better one would have done.")
    luck = a.number("The luck of the draw from the stock that led to this.", null=True)


class Grades(Reply):
    good = a.whole("The decisions that lost under 1 point.")
    doubtful = a.whole("Under 2.5 points.")
    mistake = a.whole("Under 6 points.")
    blunder = a.whole("6 points or more.")


class ReviewSummary(Reply):
    decisions = a.whole("How many decisions there were. Forced moves are none.")
    loss = a.number("The points that they gave up in all.")
    loss_per_decision = a.number("The same, for each.")
    level = a.string(
        "The level whose play loses about as much. Null without a decision.",
        null=True,
        enum=[*get_args(Level), None],
    )
    possible_levels = a.many(
        a.one_of("A level.", get_args(Level)),
        "Every level that could well lose as much over so few decisions, the weakest first.",
    )
    usual_loss = a.by_key(
        a.number("In points, before any multiplier."),
        "By level, what its play loses at a decision. Set your mean over several hands beside it.",
    )
    grades = a.nested(Grades, "How many decisions have each grade.")
    luck = a.number("How many points better than the average the draws from the stock were.")


class Review(Reply):
    player = a.one_of("Whose moves these are.", SEATS)
    decisions = a.many(ReviewedDecision, "Oldest first.")
    summary = a.nested(ReviewSummary, "The hand as a whole.")
    rules = a.resolved_rules()
