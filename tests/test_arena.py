"""The arena's dealer, and its opponents."""

import random
import re
import sys
from dataclasses import replace
from itertools import pairwise

import pytest

from arena import __main__ as command
from arena.dealer import play_game, play_hand
from arena.opponents import Baseline, Careless, GinHunter, OpenSpielBot
from arena.player import Player
from gin_api.game import (
    PRESETS,
    DeadEntry,
    InvalidInputError,
    PointsEntry,
    Rules,
    score_game,
)
from gin_api.game.cards.solver import least_deadwood
from gin_api.game.play.legal import Move, legal_moves
from gin_api.game.play.seats import SEATS


class Listener(GinHunter):
    def begin_game(self):
        self.told, self.heard = [], []

    def begin_hand(self, briefing, chance):
        super().begin_hand(briefing, chance)
        self.told.append(briefing.score)

    def end_hand(self, summary):
        self.heard.append(summary)


@pytest.mark.parametrize("next_dealer", ["winner", "loser", "alternate"])
@pytest.mark.parametrize("count", [2, 3])
def test_the_deal_passes_as_the_score_sheet_says(next_dealer, count):
    rules, seats = Rules(next_dealer=next_dealer, knock_limit=3), SEATS[:count]
    hands = play_game([GinHunter() for _ in seats], replace(rules, target=300), "deal").hands
    entries = [
        PointsEntry(winner=h.showdown.winner, points=h.showdown.points)
        if h.showdown
        else DeadEntry()
        for h in hands
    ]
    sheet = score_game(seats, entries, replace(rules, target=300), first_dealer=seats[-1])
    assert [line.dealer for line in sheet.lines] == [seats[hand.first - 1] for hand in hands]
    after_dead = [(hand.first, then.first) for hand, then in pairwise(hands) if not hand.showdown]
    assert after_dead
    assert all(first == again for first, again in after_dead)


def test_a_player_hears_of_each_hand_from_its_own_seat():
    listener, rules = Listener(), Rules(layoffs=False)
    game = play_game([Baseline(), listener, Baseline()], rules, "hear")
    score = [0, 0, 0]
    for hand, told, heard in zip(game.hands, listener.told, listener.heard, strict=True):
        assert told == {"me": score[1], "opponent": score[2], "opponent2": score[0]}
        score = [sum(pair) for pair in zip(score, hand.points, strict=True)]
        assert heard.points == tuple(hand.points[seat] for seat in (1, 2, 0))
        assert heard.turns[0] == sum(t.seat == 1 and t.draw != "pass" for t in hand.state.turns)
        if hand.showdown:
            assert heard.knocker == (1, 2, 0).index(hand.state.knock.seat)
            assert heard.counts == tuple(
                least_deadwood(hand.state.cards.held[s]) for s in (1, 2, 0)
            )
        else:
            assert (heard.knocker, heard.counts) == (None, None)
    assert (score, game.winner) == (game.score, score.index(max(score)))


def test_an_illegal_move_stops_the_hand():
    class Cheat(Player):
        def move(self, view):
            return legal_moves(view)[0] if view.drawing else Move("discard", view.taken)

    with pytest.raises(InvalidInputError, match="just taken"):
        play_hand([Cheat(), Baseline()], Rules(), "cheat")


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
        assert play_hand(table, rules, f"any/{hand}").state.over


def test_a_player_is_compared_with_another_on_the_same_hands(monkeypatch, capsys):
    def points(*arguments):
        monkeypatch.setattr(sys, "argv", ["arena", "careless", "--hands", "8", *arguments])
        command.main()
        return [float(x) for x in re.findall(r"([+-][\d.]+) ±", capsys.readouterr().out)]

    monkeypatch.setattr(command, "on_all_cores", lambda play, count: list(map(play, range(count))))
    [theirs] = points("--player", "careless")
    ours, gain = points("--player", "baseline", "--instead-of", "careless")
    assert gain == pytest.approx(ours - theirs, abs=0.02)
    assert gain != 0
