"""Whether a review's numbers mean something: a player's reviewed loss against its real one.

The player meets the advisor on mirrored deals, where the advisor itself would break even.
"""

import argparse
from functools import partial
from typing import NamedTuple, get_args

import numpy as np

from arena.cores import on_all_cores
from arena.intervals import interval
from arena.roster import make_player
from gin_api import PRESETS, review
from gin_api.advisor.advice.levels import level_for
from gin_api.advisor.choices import Effort
from gin_api.library.matches import net_points, play_deal

_RULES = PRESETS["eaai"]


class Reviewed(NamedTuple):
    points: float
    loss: float
    luck: float
    decisions: int
    mistakes: int  # With the blunders.
    named: bool  # Whether `level` is the player's own.
    possible: bool  # Whether `possible_levels` has it.


def review_deal(options: argparse.Namespace, number: int) -> list[Reviewed]:
    players, rows = [make_player(options.player), make_player(options.opponent)], []
    level = getattr(players[0], "level", None)
    for first in range(2):
        hand = play_deal(players, _RULES, f"{options.seed}/{number}", first=first)
        summary = review(hand.record(), effort=options.effort, seed=1).summary
        mistakes = summary.grades["mistake"] + summary.grades["blunder"]
        facts = net_points(hand), summary.loss, summary.luck, summary.decisions, mistakes
        rows.append(Reviewed(*facts, summary.level == level, level in summary.possible_levels))
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player")
    parser.add_argument("--opponent", default="advisor")
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--effort", default="normal", choices=get_args(Effort))
    parser.add_argument("--seed", default="tune", help="the docs report on `report`")
    options = parser.parse_args()

    deals = np.array(on_all_cores(partial(review_deal, options), options.hands // 2))
    points, loss, luck, decisions, mistakes, named, possible = deals.transpose(2, 0, 1)
    each = loss.sum() / decisions.sum()
    print(
        f"{options.player} v {options.opponent}, {points.size} hands reviewed at {options.effort}:",
        f"reviewed loss {interval(loss.mean(axis=1).tolist(), 2)} a hand,",
        f"real loss {interval((-points).mean(axis=1).tolist(), 2)},",
        f"or {interval((luck - points).mean(axis=1).tolist(), 2)} less luck;",
        f"{each:.3f} a decision ({level_for(each)}),",
        f"level right in {named.mean():.0%} of hands and possible in {possible.mean():.0%},",
        f"{mistakes.sum():.0f} mistakes in {decisions.sum():.0f} decisions;",
        f"luck {interval(luck.mean(axis=1).tolist(), 2, '+')},",
        f"spread {points.std():.1f}, or {(points - luck).std():.1f} less luck",
    )


if __name__ == "__main__":
    main()
