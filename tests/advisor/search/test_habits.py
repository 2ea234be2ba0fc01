"""The compiled styles, which are trained against."""

from arena.opponents import Baseline, GinHunter, move_for
from gin_api import Deal, Record, Turn
from gin_api.advisor.network.position import Position
from gin_api.advisor.network.styles import SIMPLE
from gin_api.advisor.search.habits import by_habit
from gin_api.library.matches import play_deal
from tests import naive, positions


def test_the_simple_style_leaves_the_count_that_the_baseline_does():
    thrown = []

    def look_on(deal, move):
        at = Position(view := deal.view()._seen)
        luck = len(thrown)
        place = by_habit(SIMPLE, at.observation, at.move_list, view.hand_rules, luck % 2 == 0, luck)
        ours = move_for(view, at.moves[place])
        assert ours.action == move.action
        if move.card and not view.drawing:
            kept = ([*map(str, deal.view().hand - x.card)] for x in (ours, move))
            assert len({*map(naive.deadwood, kept)}) == 1
            thrown.append(move)

    for number in range(15):
        rules, players = positions.table_for(number)
        play_deal([Baseline()] * players, rules, f"twins/{number}", onlooker=look_on)
    assert len(thrown) > 150


def hunters_move(deal, history):
    return str(GinHunter()(Deal(Record(deal=deal, first_upcard="7D", history=history)).view()))


def test_the_hunter_knocks_only_early_or_with_gin():
    hand = "4H 5H 6H 9C 9D 9S JS QS KS 3C"
    rounds = [
        Turn(player, "stock", card, card if player == "me" else None)
        for player, card in zip(
            ["me", "opponent"] * 3, ["KD", "KH", "QD", "QH", "JD", "JH"], strict=True
        )
    ]
    assert hunters_move(hand, [Turn("me", "stock", card="KC")]) == "knock KC"
    assert hunters_move(hand, [*rounds, Turn("me", "stock", card="KC")]).startswith("discard")
    assert hunters_move(hand, [*rounds, Turn("me", "stock", card="7H")]) == "gin 3C"


def test_the_hunter_holds_back_a_card_that_goes_with_their_pick_up():
    for took, thrown in (("KH", "8S"), ("8H", "KD")):
        history = [Turn("opponent", "pile", "3D"), Turn("me", "stock", card="8S")]
        hand = "AC 2C 3C 4H 5H 6H JC JH JS KD"
        deal = Deal(Record(deal=hand, first_upcard=took, history=history, rules="straight"))
        assert str(GinHunter()(deal.view())) == f"discard {thrown}"
