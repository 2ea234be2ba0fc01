"""The advisor against an opponent, on mirrored deals: each is played once from every seat.

`arena.roster` lists the players' names.
"""

import argparse
import json
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import combinations
from pathlib import Path

import numpy as np

from arena import calibration
from arena.advised import Advised
from arena.cores import on_all_cores
from arena.forecasts import Forecasts
from arena.games import net_settlement, play_game
from arena.intervals import interval
from arena.roster import make_player
from gin_api import PRESETS, EarlierHand, Rules
from gin_api.library.games import Player
from gin_api.library.matches import net_points, play_deal


@dataclass
class Round:
    """One deal, or one game's deals, from every seat."""

    points: list[float] = field(default_factory=list)  # Net, for each hand.
    won: list[bool] = field(default_factory=list)  # For each game.
    paid: list[float] = field(default_factory=list)  # Its settlement.
    tallies: calibration.Tallies = field(default_factory=dict)


def _earlier_hands(options: argparse.Namespace, rules: Rules, seed: str) -> list[EarlierHand]:
    """How some hands ended against each of `--after`. They are played at `quick`, to save time."""
    earlier: list[EarlierHand] = []
    for hand, name in enumerate(options.after):
        watcher = Advised("quick", learns="learns", earlier=earlier)
        table: list[Player] = [watcher, *(make_player(name) for _ in range(options.players - 1))]
        deal = play_deal(table, rules, f"{seed}/earlier/{hand}", first=hand % options.players)
        earlier.append(deal.earlier_hand())
    return earlier


def _opponents(text: str) -> list[str]:
    """`6xbaseline,2xhunter` as eight names."""
    runs = (run.split("x", 1) for run in text.split(","))
    return [name for count, name in runs for _ in range(int(count))]


def play_round(options: argparse.Namespace, number: int) -> Round:
    result, rules, count = Round(), PRESETS[options.rules], options.players
    ours = make_player(options.player)
    players = [ours, *(make_player(options.opponent) for _ in range(count - 1))]
    if "openspiel" in (options.player, options.opponent):
        rules = replace(rules, throw_back=True)
    forecasts = Forecasts(ours) if options.forecasts and isinstance(ours, Advised) else None

    seed = f"{options.seed}/{number}"
    earlier = _earlier_hands(options, rules, seed)
    for first in range(count):
        if options.games:
            game = play_game(players, rules, seed, first=first, onlooker=forecasts)
            hands = game.deals
            result.won.append(game.sheet().games[0].winner == "me")
            result.paid.append(net_settlement(game))
        else:
            if isinstance(ours, Advised):
                ours.earlier = list(earlier)
            hands = [play_deal(players, rules, f"{seed}/0", first=first, onlooker=forecasts)]
        result.points += map(net_points, hands)
        if forecasts:
            forecasts.match_results(won_game=result.won[-1:] == [True])
    if forecasts:
        result.tallies = calibration.tally(forecasts.pairs)
    return result


def report(options: argparse.Namespace, rounds: list[Round]) -> str:
    """The intervals are over rounds, since the hands of one round are not independent."""
    totals = np.array([sum(r.points) for r in rounds])
    hands = np.array([len(r.points) for r in rounds])
    mean = totals.sum() / hands.sum()
    points = interval((mean + (totals - mean * hands) / hands.mean()).tolist(), 2, "+")
    parts = [f"{hands.sum()} hands", f"{points} points a hand"]
    if options.games:
        shares = [100 * sum(r.won) / len(r.won) for r in rounds]
        parts.append(f"{interval(shares)}% of {len(rounds) * options.players} games")
        parts.append(f"settled at {interval([np.mean(r.paid).item() for r in rounds], 1, '+')}")
    if rounds[0].tallies:
        parts.append(f"Brier {calibration.brier_gain([r.tallies for r in rounds])}% below uniform")
    after = f", after {len(options.after)} hands" if options.after else ""
    table = f"{options.rules}{after}, {options.players} players, seed {options.seed}"
    return f"{options.player} v {options.opponent} ({table}): {', '.join(parts)}"


def _gain(rounds: list[Round], others: list[Round]) -> str:
    """Over another player on the same deals, so that most of the luck cancels."""

    def more(field: str, scale: int = 1) -> str:
        ours, theirs = (np.array([np.mean(getattr(r, field)) for r in x]) for x in (rounds, others))
        return interval((scale * (ours - theirs)).tolist(), 2, "+")

    if rounds[0].won:
        return f"{more('won', 100)}% of games, {more('paid')} settled"
    return f"{more('points')} points a hand"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponent", help="a name from arena.roster")
    parser.add_argument("--player", default="advisor")
    size = parser.add_mutually_exclusive_group()
    size.add_argument("--hands", type=int, default=1000)
    size.add_argument("--games", type=int, default=0, help="play to the target, told the score")
    parser.add_argument("--rules", default="eaai", choices=PRESETS)
    parser.add_argument("--players", type=int, default=2, choices=(2, 3, 4))
    parser.add_argument("--seed", default="tune", help="the docs report on `report`")
    parser.add_argument("--after", type=_opponents, default=[], help="earlier hands: 6xbaseline")
    parser.add_argument(
        "--instead-of", nargs="+", default=[], metavar="PLAYER", help="on the same hands"
    )
    parser.add_argument("--forecasts", type=Path, help="save the counts for a calibration plot")
    options = parser.parse_args()
    count = (options.games or options.hands) // options.players
    if count < 2:
        parser.error("an interval needs two deals, each from every seat")
    played = {}
    for player in (options.player, *options.instead_of):
        seated = argparse.Namespace(**vars(options) | {"player": player})
        played[player] = on_all_cores(partial(play_round, seated), count)
        print(report(seated, played[player]), flush=True)
    for player, other in combinations(played, 2):
        print(f"{player} over {other}: {_gain(played[player], played[other])}")
    if options.forecasts:
        totals = calibration.total([r.tallies for r in played[options.player]])
        options.forecasts.write_text(json.dumps({k: v.tolist() for k, v in totals.items()}))


if __name__ == "__main__":
    main()
