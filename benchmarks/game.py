"""What a call to `/v1/game` costs over HTTP, early and late in a game, and up to its limit."""

import argparse
import json
from dataclasses import replace
from itertools import pairwise, product

import numpy as np

from arena.advised import NetworkAlone
from arena.games import play_game
from arena.intervals import interval
from arena.opponents import Careless
from benchmarks.workload import time_request
from gin_api import PRESETS, Game, Rules
from gin_api.game.referee.seats import SEATS
from gin_api.game.replies import Json
from gin_api.requests.games import MOST_MOVES
from tests.live import serve

_LENGTHS = (1000, 2000, 4000, 8000)
_ROUNDS = 9


def _played(seed: str, target: int) -> Game:
    return play_game([NetworkAlone(), NetworkAlone()], Rules(target=target), seed)


def _body(game: Game, count: int, computer: Json) -> bytes:
    """The call that makes the move after the first `count`."""
    *moves, move = (move.to_dict() for move in game.moves[: count + 1])
    body: Json = {"players": game.players, "seed": game.seed, "first_dealer": game.first_dealer}
    body |= {"rules": game.rules.briefly(), "computer": computer, "moves": moves, "move": move}
    return json.dumps(body).encode()


def _calls_by_hand(played: Game) -> list[list[int]]:
    """In each hand, how many moves come before each of the first player's."""
    game = Game(played.players, played.rules, seed=played.seed, first_dealer=played.first_dealer)
    calls: list[list[int]] = [[] for _ in played.deals]
    for count, move in enumerate(played.moves):
        calls[game.hand_number - 1] += [count] if game.to_play == game.players[0] else []
        game.push(move)
    return calls


def start_and_end(url: str, count: int) -> None:
    games = [_played(f"timing/{number}", 500) for number in range(count)]
    lengths = [len(game.moves) for game in games]
    print(f"{count} games to 500: {interval(lengths, 0)} moves, and at most {max(lengths)}")
    for name, computer in (("the expert", {"opponent": "expert"}), ("a person", {})):
        rows = []
        for game in games:
            first, *_, last = _calls_by_hand(game)
            hands = ([_body(game, count, computer) for count in hand] for hand in (first, last))
            rows.append([np.mean([time_request(url, body) for body in hand]) for hand in hands])
        start, end = 1000 * np.array(rows).T
        print(
            f"against {name}, a call takes {interval(start.tolist())} ms in the first hand",
            f"and {interval(end.tolist())} in the last:",
            f"{interval((end / start).tolist(), 2)} times",
        )


def growth(url: str) -> None:
    game = _played("timing/long", 10_000)
    lengths = [*_LENGTHS, min(len(game.moves), MOST_MOVES) - 1]
    bodies = [_body(game, count, {}) for count in lengths]
    times = np.array([[time_request(url, body) for body in bodies] for _ in range(_ROUNDS)]).T
    for (fewer, less), (moves, more) in pairwise(zip(lengths, times, strict=True)):
        each = interval((1e6 * (more - less) / (moves - fewer)).tolist())
        print(f"from {fewer} moves to {moves}: {each} µs a move")


def reach() -> None:
    """The target that a game's moves are enough for: in Hollywood, that of its third game."""
    rule_sets = {**PRESETS, "gin only, with no bonus": Rules(knock_limit=0, gin_bonus=0)}
    for name, rules in rule_sets.items():
        reached = []
        for player, count in product((NetworkAlone, Careless), (2, 3, 4)):
            game = Game(SEATS[:count], replace(rules, target=None), seed=count)
            seated = {name: player() for name in game.players}
            for _ in range(MOST_MOVES):
                game.push(seated[game.to_play or ""](game.view()))
            leader = max(x.points for x in game.sheet().games[-1].scores.values())
            reached.append(f"{leader:,} among {count} {player.__name__}")
        print(f"{name}: {', '.join(reached)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    games = parser.parse_args().games
    reach()
    with serve(WEB_CONCURRENCY="1") as server:
        start_and_end(f"{server.url}/v1/game", games)
        growth(f"{server.url}/v1/game")


if __name__ == "__main__":
    main()
