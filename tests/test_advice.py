"""What the advisor says, and why."""

import statistics
from dataclasses import replace

import pytest

from arena.advised import Advised
from arena.dealer import play_hand
from arena.opponents import Careless
from gin_api.game import PRESETS
from tests import naive
from tests.test_history import request

EARLY_KNOCK = "AC 2C 3C 7D 7H 7S JS QS KS 4D 9H"
LATE_PILE = "KH KD QH QD JH JD TC TD 9C 9D 8C 8H 6S 6H 5D 5H"


def option(reply, action, card):
    return next(o for o in reply["options"] if (o["action"], o["card"]) == (action, card))


def test_the_reply_ignores_order_and_spelling_but_not_the_seed(ask):
    first = ask("advice", hand=EARLY_KNOCK)
    assert ask("advice", hand=EARLY_KNOCK.lower().split()[::-1]) == first
    assert ask("advice", hand=EARLY_KNOCK, seed=1) != first


def test_every_legal_action_is_offered_best_first(ask):
    reply, hand = ask("advice", hand=EARLY_KNOCK), EARLY_KNOCK.split()
    knocks = [card for card in hand if naive.deadwood(set(hand) - {card}) <= 10]
    legal = [("discard", card) for card in hand] + [("knock", card) for card in knocks]
    assert sorted((o["action"], o["card"]) for o in reply["options"]) == sorted(legal)
    points = [o["expected_points"] for o in reply["options"]]
    played = [value for value in points if value is not None]
    assert points == sorted(played, reverse=True) + [None] * (len(points) - len(played))


def test_a_knocks_points_match_arithmetic_done_separately(ask):
    """The opponent is known to hold all ten cards, so nothing is left to chance."""
    theirs = ["4C", "5C", "TS", "8D", "8H", "8S", "2H", "3H", "4H", "6D"]
    reply = ask("advice", hand=EARLY_KNOCK, opponent_took=theirs, discards="KH", rules="eaai")
    knock = option(reply, "knock", "9H")
    melds = [meld["cards"] for meld in knock["melds"]]
    assert knock["expected_points"] == naive.defenders_count(theirs, melds) - knock["deadwood"]
    assert (knock["margin"], knock["undercut_risk"]) == (0, 0)


def test_with_nothing_seen_every_unseen_card_is_as_likely(ask):
    cards = ask("advice", hand=EARLY_KNOCK, effort="deep")["opponent"]["cards"]
    assert len(cards) == 41
    assert all(chance == pytest.approx(10 / 41, abs=0.05) for chance in cards.values())


def test_a_taken_card_points_to_its_partners(ask):
    cards = ask("advice", **request("opponent pile KH", effort="normal"))["opponent"]["cards"]
    assert sum(cards.values()) == pytest.approx(9, abs=0.03)
    assert min(cards["7C"], cards["6D"], cards["8D"]) > 1.3 * cards["JC"]


def test_the_margin_covers_the_scatter_between_seeds(ask):
    seen = request("opponent pile KH; me stock JH; opponent stock 8C", effort="normal")
    draws = [option(ask("advice", **seen, seed=seed), "draw_stock", None) for seed in range(30)]
    scatter = 1.96 * statistics.stdev(draw["expected_points"] for draw in draws)
    assert 0.6 < scatter / statistics.fmean(draw["margin"] for draw in draws) < 1.5


def test_the_history_weighs_the_styles_unless_one_is_given(ask):
    def knocks_early(discards, **more):
        mine = ["KC", "JC", "TC", "JH", "TH"]
        text = ";".join(
            f"me stock {a}; opponent stock {b}" for a, b in zip(mine, discards.split(), strict=True)
        )
        return ask("advice", **request(text, effort="normal", **more))["opponent"]["knocks_early"]

    assert knocks_early("KH QD JS TD 9C") > knocks_early("4D KH 5H QD 6C") + 0.2
    assert knocks_early("AH 4D KH 3S QD", opponent_style="knocks_early") == 1
    assert knocks_early("KH QD JS TD 9C", opponent_style="plays_for_gin") == 0


def test_gin_is_taken_and_big_gin_where_it_pays_more(ask):
    hand = "AC 2C 3C 4C 7D 7H 7S TS JS QS KS"
    assert ask("advice", hand=hand)["best"]["action"] == "gin"
    assert ask("advice", hand=hand, rules="modern")["best"]["action"] == "big_gin"


def test_shed_high_cards_before_low_ones(ask):
    reply = ask("advice", hand="4C 5C 6C 8D 8H 8S KD 2H 4S AD 6H", discards="KH QS JD KC")
    assert reply["best"]["card"] == "KD"
    assert "KD is as high as any card you have loose" in reply["best"]["reason"]
    assert "the higher KD leaves 13" in option(reply, "discard", "AD")["reason"]


def test_give_up_a_pair_once_its_other_cards_are_gone(ask):
    hand = "AC 2C 3C 9S 9H JC JD 4H 5H 5S 5D"
    reply = ask("advice", hand=hand, discards="KH 9C TH 9D 8S")
    assert reply["best"]["card"] in ("9S", "9H")
    assert "pair of nines is dead: 9C and 9D are gone" in reply["best"]["reason"]


@pytest.mark.parametrize(
    ("risky", "took", "words"),
    [("QD", "QH", "matches the QH"), ("QD", "JD", "runs with the JD")],
)
def test_hold_back_what_fits_a_card_the_opponent_took(ask, risky, took, words):
    hand = f"AC 2C 3C 6S 6H 6D 4D 4H 2H KS {risky}"
    reply = ask("advice", hand=hand, discards="KC 9H KH 8S", opponent_took=took)
    assert f"hrow KS and hold back {risky}, which {words}" in reply["best"]["reason"]
    assert option(reply, "discard", risky)["danger"] > 3 * reply["best"]["danger"]


def test_count_the_live_outs(ask):
    reply = ask("advice", hand="AC 2C 3C 6H 7H KD QS 9C 2S 4D JH", discards="8H")
    assert option(reply, "discard", "KD")["outs"] == ["2D", "2H", "4C", "5H"]
    assert "6H gives up 1 live out (5H)" in option(reply, "discard", "6H")["reason"]


def test_knock_early(ask):
    best = ask("advice", hand="AC 2C 3C 7D 7H 7S 4D AH 2S AS KH", discards="QD")["best"]
    assert (best["action"], best["card"]) == ("knock", "KH")
    assert "Knock with 8, as the risk of an undercut is" in best["reason"]


def test_play_on_late_but_knock_when_a_small_knock_wins_the_game(ask):
    late = {"hand": "2C 3C 4C 7D 7H 7S TS JS QS 3D KC", "discards": LATE_PILE[:35], "rules": "eaai"}
    best = ask("advice", **late)["best"]
    assert best["action"] == "discard"
    assert "Play on with" in best["reason"]
    reply = ask("advice", **late, score={"me": 99, "opponent": 0})
    assert reply["best"]["action"] == "knock"
    chances = [o["win_probability"] for o in reply["options"] if o["simulations"]]
    assert chances == sorted(chances, reverse=True)


def test_a_knock_holds_a_card_back_to_block_layoffs(ask):
    hand = "AC 2C 3C 4C KC KD KH KS AD 2S QD"
    best = ask("advice", hand=hand, discards="9H", opponent_took="5C 6C 9S 9D 9C")["best"]
    assert (best["action"], best["deadwood_cards"]) == ("knock", ["AD", "2S", "4C"])
    assert "holding back 4C" in best["reason"]


def test_it_says_when_it_is_close(ask):
    reply = ask("advice", hand="AC AD AH 4C 4D 4H KS KD 7S 7C 2S", discards="KC KH", effort="quick")
    assert reply["close"]
    assert reply["best"]["reason"].startswith("It is close")
    assert not ask("advice", hand="AC 2C 3C 7D 7H 7S JS QS KS 9D", discards="4C")["close"]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_whole_hands_are_played_without_an_illegal_move(preset, players):
    """The dealer raises an error on an illegal move, and the advisor on a history it rejects."""
    deals = []
    for hand, form in enumerate(["history", "memory", "history", "memory"]):
        rules = replace(PRESETS[preset], fiftieth_card=form == "history")
        table = [Advised("quick", form=form), *(Careless() for _ in range(players - 1))]
        deals.append(play_hand(table[:: 1 if hand < 2 else -1], rules, f"{preset}/{hand}"))
    assert all(deal.showdown or deal.state.stock == 2 for deal in deals)
