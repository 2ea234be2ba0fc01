"""The arena's matches, and its opponents."""

import random
import re
import sys
from dataclasses import replace

import pytest

from arena import __main__ as command
from arena.games import play_game
from arena.opponents import Baseline, Careless, GinHunter, OpenSpielBot
from gin_api import (
    PRESETS,
    Rules,
)
from gin_api.game.referee.seats import SEATS
from gin_api.library.matches import net_points, play_deal


def test_a_mirrored_deal_gives_the_first_player_the_same_cards_in_any_seat():
    table = [Baseline(), Baseline(), Baseline()]
    deals = [play_deal(table, Rules(), "mirror", first=first) for first in range(3)]
    records = [deal.record(SEATS[first]) for first, deal in enumerate(deals)]
    assert records[0] == records[1] == records[2]
    assert deals[0].outcome().points > 0
    assert sum(map(net_points, deals)) == 0


def test_a_game_is_watched_move_by_move():
    seen = []
    game = play_game(
        [Baseline(), GinHunter()],
        Rules(),
        "watch",
        first=1,
        onlooker=lambda deal, _: seen.append(deal),
    )
    assert len(seen) == len(game.moves)
    assert [seen[x].record() for x in (0, -1)] == [game.deals[x].record() for x in (0, -1)]
    assert game.deals[0].record().first_player == "opponent"


def test_every_opponent_plays_legally_under_any_rules():
    chance = random.Random(1)
    for hand in range(60):
        rules = replace(
            chance.choice(list(PRESETS.values())),
            fiftieth_card=chance.random() < 0.5,
            opening=chance.choice(["upcard", "eleven_cards"]),
            throw_back=True,
            max_deadwood_cards=None,
        )
        table = chance.sample([Baseline(), Careless(), GinHunter(), OpenSpielBot()], 2 + hand % 3)
        assert play_deal(table, rules, f"any/{hand}").outcome()


def test_a_player_is_compared_with_another_on_the_same_hands(monkeypatch, capsys):
    def points(*arguments):
        monkeypatch.setattr(sys, "argv", ["arena", "careless", "--hands", "8", *arguments])
        command.main()
        return [float(x) for x in re.findall(r"([+-][\d.]+) ±", capsys.readouterr().out)]

    monkeypatch.setattr(command, "on_all_cores", lambda play, count: list(map(play, range(count))))
    [theirs] = points("--player", "careless")
    ours, again, gain = points("--player", "baseline", "--instead-of", "careless")
    assert (again, gain) == pytest.approx((theirs, ours - theirs), abs=0.02)
    assert gain != 0
