"""The advisor against an opponent, on mirrored deals: each is played once from every seat.

A player is an opponent's name, or `advisor` with any of an effort, a style and a form, such as
`advisor:quick`, `advisor:knocks_early` or `advisor:memory`.
"""

import argparse
import json
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, get_args

import numpy as np

from arena import calibration
from arena.advised import FORMS, Advised
from arena.cores import on_all_cores
from arena.dealer import play_game, play_hand
from arena.intervals import interval
from arena.opponents import OPPONENTS
from arena.player import Player
from gin_api.advisor.advice import Effort
from gin_api.advisor.kinds import Style
from gin_api.game import PRESETS
from gin_api.game.play.legal import Move
from gin_api.game.play.state import HandState

_SETTINGS = {"effort": get_args(Effort), "style": get_args(Style), "form": FORMS}


@dataclass
class Round:
    """One deal, or one game's deals, from every seat."""

    points: list[float] = field(default_factory=list)  # Net, for each hand.
    won: list[bool] = field(default_factory=list)  # For each game.
    tallies: calibration.Tallies = field(default_factory=dict)


def make_player(name: str) -> Player:
    kind, *words = name.split(":")
    if kind != "advisor":
        return OPPONENTS[kind]()
    settings: dict[str, Any] = {
        next(key for key, values in _SETTINGS.items() if word in values): word for word in words
    }
    return Advised(**settings)


def play_round(options: argparse.Namespace, number: int) -> Round:
    result, rules, count = Round(), PRESETS[options.rules], options.players
    ours = make_player(options.player)
    players = [ours, *(make_player(options.opponent) for _ in range(count - 1))]
    if "openspiel" in (options.player, options.opponent):
        rules = replace(rules, throw_back=True)

    def look_on(state: HandState, _move: Move) -> None:
        if state.to_play == 0 and isinstance(ours, Advised):
            ours.check_forecasts(state)

    seed = f"{options.seed}/{number}"
    for first in range(count):
        if options.games:
            game = play_game(players, rules, seed, first=first, onlooker=look_on)
            hands = game.hands
            result.won.append(game.winner == 0)
        else:
            hands = [play_hand(players, rules, f"{seed}/0", first=first, onlooker=look_on)]
        result.points += [hand.points[0] - sum(hand.points[1:]) / (count - 1) for hand in hands]
    if isinstance(ours, Advised):
        result.tallies = calibration.tally(ours.forecasts)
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
    if rounds[0].tallies:
        parts.append(f"Brier {calibration.brier_gain([r.tallies for r in rounds])}% below uniform")
    table = f"{options.rules}, {options.players} players, seed {options.seed}"
    return f"{options.player} v {options.opponent} ({table}): {', '.join(parts)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponent", help=f"{', '.join(OPPONENTS)} or advisor[:setting]")
    parser.add_argument("--player", default="advisor")
    size = parser.add_mutually_exclusive_group()
    size.add_argument("--hands", type=int, default=1000)
    size.add_argument("--games", type=int, default=0, help="play to the target, told the score")
    parser.add_argument("--rules", default="eaai", choices=PRESETS)
    parser.add_argument("--players", type=int, default=2, choices=(2, 3, 4))
    parser.add_argument("--seed", default="tune", help="the docs report on `report`")
    parser.add_argument("--forecasts", type=Path, help="save the counts for a calibration plot")
    options = parser.parse_args()

    count = (options.games or options.hands) // options.players
    rounds = on_all_cores(partial(play_round, options), count)
    print(report(options, rounds), flush=True)
    if options.forecasts:
        totals = calibration.total([r.tallies for r in rounds])
        options.forecasts.write_text(json.dumps({k: v.tolist() for k, v in totals.items()}))


if __name__ == "__main__":
    main()
