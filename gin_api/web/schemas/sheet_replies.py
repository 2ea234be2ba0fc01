"""The score sheet, as it comes back."""

from gin_api.game.scoring.points import OUTCOMES
from gin_api.web.schemas import described as a
from gin_api.web.schemas.described import Reply
from gin_api.web.schemas.replies import Showdown


class TableResult(Reply):
    outcome = a.one_of("How the hand ended.", (*OUTCOMES, "dead"))
    winner = a.string("Who scores. Null in a tie or a dead hand.", null=True)
    points = a.whole("What they score.")
    showdown = a.nested(Showdown, "The detail of an entry given as a showdown.", null=True)


class SheetLine(TableResult):
    dealer = a.string("Who dealt. Null with teams, and after the end.", null=True)
    counted = a.flag("False for a hand after the end.")
    boxes = a.whole("The boxes that the hand is worth, extra ones included.")
    games = a.many(a.whole("An index into `games`."), "The games that its points went into.")
    tables = a.many(TableResult, "With teams, each table before netting.", null=True)


class SideScore(Reply):
    points = a.whole("Points from hands. Only these count toward the target.")
    boxes = a.whole("Hands won, and extra boxes.")
    box_bonus = a.whole("What the boxes add. 0 until the game ends.")
    game_bonus = a.whole("The winner's bonus. 0 until the game ends.")
    shutout_bonus = a.whole("The winner's bonus if nobody else scored.")
    total = a.whole("The points and the three bonuses.")


class Game(Reply):
    finished = a.flag("Whether somebody has reached the target.")
    winner = a.string("Who reached it.", null=True)
    scores = a.by_key(a.nested(SideScore, "One column."), "By player, or by team.")
    running = a.many(a.by_key(a.whole("Points."), "By name."), "The points after each entry.")


class Payment(Reply):
    payer = a.string("Who pays.")
    payer.data_key = "from"
    to = a.string("Who is paid.")
    points = a.whole("The difference between their totals, over all the games.")


class ScoreSheet(Reply):
    hands = a.many(SheetLine, "One line for each entry.")
    games = a.many(Game, "One game, or three under `hollywood`.")
    finished = a.flag("Whether every game has ended.")
    next_dealer = a.string("Who deals next. Null with teams, and after the end.", null=True)
    settlement = a.many(Payment, "Once finished, a row for each pair that is not level.")
    safe_count = a.any_of(
        "The most deadwood that each can hold without an opposing gin ending a game. It is null if "
        "any gin would, after the end, and above two players.",
        "SafeCounts",
    )
    safe_count_doubled = a.any_of(
        "The same for a hand that a spade doubles. Null without `spade_doubles`.",
        "SafeCounts",
        null=True,
    )
    rules = a.resolved_rules()
