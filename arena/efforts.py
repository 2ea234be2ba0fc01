"""What more effort gains, and how often the seed changes a move.

Two efforts agree on most moves, and a match between them drowns the rest in the luck of the cards.
So where they differ, both moves are played to the end of the hand many times, against the hand that
the opponent really holds, with the stock shuffled again and the actor playing on for both sides.
"""

import argparse
from functools import partial
from typing import Any, get_args

import numpy as np

from arena.advised import NetworkAlone
from arena.cores import on_all_cores
from arena.intervals import interval
from arena.matches import play_deal
from arena.opponents import compiled
from gin_api import PRESETS
from gin_api.advisor.advice.ranking import Ranking
from gin_api.advisor.advice.settings import advice_settings
from gin_api.advisor.belief.samples import Deals
from gin_api.advisor.choices import Effort
from gin_api.advisor.network.layers import Network
from gin_api.advisor.network.position import Position
from gin_api.advisor.network.styles import SOUND
from gin_api.advisor.network.weights import load_networks
from gin_api.advisor.search.rollout import look, styled_move
from gin_api.advisor.search.sweeps import shuffle_sample
from gin_api.advisor.table.moves import move_at
from gin_api.advisor.table.state import KNOCK, TableMove, kills_the_hand, knock, play
from gin_api.game.cards.bits import CardBits
from gin_api.game.cards.card import bits_of
from gin_api.game.hand_rules import HandRules
from gin_api.game.play.deal import BaseDeal
from gin_api.game.referee.seats import ME
from gin_api.game.referee.view import View

_RULES = PRESETS["eaai"]
_PLAYOUTS = 100
_LONGEST = 200


@compiled
def _mean_result(
    actor: Network,
    tables: Any,
    observations: Any,
    move_list: Any,
    readings: Any,
    deals: Deals,
    first: TableMove,
    rules: HandRules,
) -> float:
    total, table = 0, tables[1]
    for sample in range(len(deals.hands)):
        shuffle_sample(tables[0], deals, sample, observations[0].unseen)
        tables[1], move = tables[0], first
        for _ in range(_LONGEST):
            if move.action == KNOCK:
                winner, _, difference, bonus = knock(table, move, rules)
                total += (difference + bonus) * (1 if winner == ME else -1)
            if move.action == KNOCK or kills_the_hand(move, table.stock, rules):
                break
            play(table, move)
            look(table, observations[1], move_list, rules)
            move = move_at(
                move_list, styled_move(actor, table, observations[1], move_list, rules, readings, 0)
            )
    return total / len(deals.hands)


def played_out(view: View, theirs: CardBits, move: TableMove, seed: int) -> float:
    """A move's mean result against that hand. One seed gives every move the same stocks."""
    at, deals = (
        Position(view),
        Deals(np.tile([0, theirs], (_PLAYOUTS, 1)), np.full(_PLAYOUTS, SOUND)),
    )
    at.table["seed"] = seed
    space = at.tables, at.observations, at.move_lists[1], at.readings
    return _mean_result(load_networks().actor, *space, deals, move, at.trained_rules)


def compare(options: argparse.Namespace, number: int) -> tuple[float, int, int]:
    """Over the first seat's decisions in one hand: the gain, the moves that differ, and all."""
    positions: list[tuple[View, CardBits]] = []

    def look_on(deal: BaseDeal, _move: object) -> None:
        if deal.to_play == "me":
            positions.append((deal.view()._seen, bits_of(deal.hands["opponent"])))

    players = [NetworkAlone(), NetworkAlone()]
    play_deal(players, _RULES, f"{options.seed}/{number}", first=number % 2, onlooker=look_on)
    more = advice_settings(_RULES, 2, None, "unknown", (), options.effort, 1)
    less = advice_settings(_RULES, 2, None, "unknown", (), options.against, 2)
    gain, differing = 0.0, 0
    for view, hidden in positions:
        ours, theirs = Ranking(view, more), Ranking(view, less)
        if (ours.best.action, ours.best.card) != (theirs.best.action, theirs.best.card):
            differing += 1
            if options.effort != options.against:
                gain += played_out(view, hidden, ours.best.line.move, ours.seed + 1)
                gain -= played_out(view, hidden, theirs.best.line.move, ours.seed + 1)
    return gain, differing, len(positions)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("effort", choices=get_args(Effort))
    parser.add_argument("against", choices=get_args(Effort), help="the same, to compare two seeds")
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", default="tune", help="the docs report on `report`")
    options = parser.parse_args()
    gains, differing, decisions = np.array(on_all_cores(partial(compare, options), options.hands)).T
    share = differing.sum() / decisions.sum()
    shares = 100 * (share + (differing - share * decisions) / decisions.mean())
    print(
        f"{options.effort} v {options.against}, {options.hands} hands:",
        f"{interval(shares.tolist())}% of moves differ,",
        f"for {interval(gains.tolist(), 2, '+')} points a hand",
    )


if __name__ == "__main__":
    main()
