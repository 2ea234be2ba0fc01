"""What the advisor says, and why."""

from dataclasses import replace

import pytest

from arena.advised import Advised
from arena.opponents import Careless
from gin_api import PRESETS, Rules, Turn, advise, parse_card, parse_cards
from gin_api.library.matches import play_deal
from tests import naive, positions
from tests.game.records.test_history import request

EARLY_KNOCK = "AC 2C 3C 7D 7H 7S JS QS KS 4D 9H"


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
    assert points == sorted(points, reverse=True)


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


def test_the_history_weighs_the_styles_unless_one_is_given(ask):
    def knocks_early(discards, **more):
        mine = ["KC", "JC", "TC", "JH", "TH"]
        text = ";".join(
            f"me stock {a}; opponent stock {b}" for a, b in zip(mine, discards.split(), strict=True)
        )
        return ask("advice", **request(text, effort="normal", **more))["opponent"]["knocks_early"]

    # Only a player who goes by deadwood throws a ten before a king, and never a low card.
    assert knocks_early("TD KH TS QD 9C") > knocks_early("4D KH 5H QD 6C") + 0.2
    assert knocks_early("AH 4D KH 3S QD", opponent_style="knocks_early") == 1
    assert knocks_early("KH QD JS TD 9C", opponent_style="plays_for_gin") == 0


def test_gin_is_taken_and_big_gin_where_it_pays_more(ask):
    hand = "AC 2C 3C 4C 7D 7H 7S TS JS QS KS"
    assert ask("advice", hand=hand)["best"]["action"] == "gin"
    assert ask("advice", hand=hand, rules="modern")["best"]["action"] == "big_gin"


@pytest.mark.parametrize(
    ("risky", "took", "words"),
    [("QD", "QH", "goes with the QH"), ("QD", "JD", "goes with the JD")],
)
def test_hold_back_what_fits_a_card_the_opponent_took(ask, risky, took, words):
    hand = f"AC 2C 3C 6S 6H 6D 4D 4H 2H KS {risky}"
    reply = ask("advice", hand=hand, discards="KC 9H KH 8S", opponent_took=took)
    assert reply["best"]["card"] == "KS"
    assert f"{risky}, which {words} they took" in option(reply, "discard", risky)["reason"]
    assert option(reply, "discard", risky)["danger"] > 3 * reply["best"]["danger"]


def test_count_the_live_outs(ask):
    reply = ask("advice", hand="AC 2C 3C 6H 7H KD QS 9C 2S 4D JH", discards="8H")
    assert option(reply, "discard", "KD")["outs"] == ["2D", "2H", "4C", "5H"]
    assert option(reply, "discard", "6H")["outs"] == ["2D", "2H", "4C"]


def test_a_knock_holds_a_card_back_to_block_layoffs(ask):
    hand = "AC 2C 3C 4C KC KD KH KS AD 2S QD"
    reply = ask("advice", hand=hand, discards="9H", opponent_took="5C 6C 9S 9D 9C JH JD QH TS 8D")
    best = reply["best"]
    assert (best["action"], best["deadwood_cards"]) == ("knock", ["AD", "2S", "4C"])
    assert "Leave 4C out" in reply["notes"][0]["text"]


def test_shed_high_cards_before_low_ones(ask):
    reply = ask("advice", hand="4C 5C 6C 8D 8H 8S KD 2H 4S AD 6H", discards="KH QS JD KC")
    assert reply["best"]["card"] == "KD"
    assert option(reply, "discard", "AD")["loss"] > 1


def test_give_up_a_pair_once_its_other_cards_are_gone(ask):
    reply = ask("advice", hand="AC 2C 3C 9S 9H JC JD 4H 5H 5S 5D", discards="KH 9C TH 9D 8S")
    assert reply["best"]["card"] in ("9S", "9H")


def test_knock_early(ask):
    best = ask("advice", hand="AC 2C 3C 7D 7H 7S 4D AH 2S AS KH", discards="QD")["best"]
    assert (best["action"], best["card"], best["why"]["other_action"]) == ("knock", "KH", "discard")


def test_play_on_late_but_knock_when_a_small_knock_wins_the_game(ask):
    late = {"hand": "2C 3C 4C 7D 7H 7S TS JS QS 3D KC", "rules": "eaai"}
    late["discards"] = "KH KD QH QD JH JD TC TD 9C 9D 8C 8H"
    assert ask("advice", **late)["best"]["action"] == "discard"
    reply = ask("advice", **late, score={"me": 99, "opponent": 90})
    assert reply["best"]["action"] == "knock"
    chances = [o["win_probability"] for o in reply["options"]]
    assert chances == sorted(chances, reverse=True)


@pytest.mark.parametrize("effort", ["quick", "normal"])
def test_a_discard_that_kills_the_hand_is_worth_exactly_nothing(ask, effort):
    reply = ask("advice", hand="AC 2C 3C 4C 9C 9H 9S 8D 7H QS KD", stock=2, effort=effort)
    facts = {
        (o["expected_points"], o["margin"], o["outcomes"]["no_score"]) for o in reply["options"]
    }
    assert (facts, reply["close"]) == ({(0, 0, 1)}, False)


def test_a_late_position_from_memory_has_an_opponent_who_has_played_that_long(ask):
    hand = "AC 2C 3C 4C 9C 9H 9S 8D 7H QS KD"
    late, early = (ask("advice", hand=hand, stock=stock)["opponent"] for stock in (2, 30))
    assert late["expected_deadwood"] < 30 < 45 < early["expected_deadwood"]


@pytest.mark.parametrize("effort", ["quick", "normal"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_knock_that_wins_the_game_is_all_but_certain_and_first(ask, effort, players):
    seen = {"hand": "AC 2C 3C 4C 9C 9H 9S 9D 2D AS KD", "player_count": players, "effort": effort}
    best = ask("advice", **seen, score={"me": 99, "opponent": 0})["best"]
    assert (best["action"], best["win_probability"]) == ("knock", 0.9999)


@pytest.mark.parametrize("seed", range(3))
def test_break_a_meld_sooner_than_feed_a_sure_run(ask, seed):
    pile = "KS QS 9D JC JD JH JS TC TD TH TS 8C 8D 8H 7C 7D 7H 6C 6D AC AD AH"
    seen = {"discards": pile, "opponent_took": "5S 6S", "rules": "straight", "seed": seed}
    reply = ask("advice", hand="9C 9H 9S KC KD KH QC QD QH 4S 7S", **seen)
    assert (reply["best"]["danger"], option(reply, "discard", "7S")["danger"]) == (0, 1)


def test_big_gin_is_scored_as_analysis_scores_it(ask):
    theirs = "KC KD KH QC QD QH JC JD 2S 4D"
    seen = {"opponent_took": theirs, "discards": "KS", "rules": "modern"}
    best = ask("advice", hand="7C 7D 7S 6H 7H 8H 9H TH AC 2C 3C", **seen)["best"]
    assert (best["action"], best["expected_points"]) == (
        "big_gin",
        31 + naive.deadwood(theirs.split()),
    )


def test_twins_and_gins_are_not_close_calls(ask):
    twins = ask(
        "advice", hand="AC AD AH 4C 4D 4H KS KD 2C 2D 2S", discards="KC KH", rules="straight"
    )
    assert [o["card"][0] for o in twins["options"][:2]] == ["K", "K"]
    assert (twins["options"][1]["loss"] < 1, twins["close"]) == (True, False)
    assert not ask("advice", hand="2C 3C 4C 5C 6C 7D 7H 7S 9D 9H 9S")["close"]


def test_a_multiplier_multiplies_the_points(ask):
    plain, doubled = (ask("advice", hand=EARLY_KNOCK, multiplier=m)["options"] for m in (1, 2))
    points = [2 * o["expected_points"] for o in plain]
    assert [o["expected_points"] for o in doubled] == pytest.approx(points, abs=0.02)


def test_rules_far_from_those_trained_on_get_sensible_advice():
    hand, pile = parse_cards("2C 3C 4C 7D 7H 7S TS JS QS 3D KC"), [parse_card("KH")]
    assert advise(hand, Rules(gin_bonus=10_000), discards=pile).best.action == "discard"
    assert advise(hand, Rules(knock_bonus=10_000), discards=pile).best.action == "knock"
    long_game = advise(
        hand, Rules(target=10_000), discards=pile, score={"me": 9_000, "opponent": 0}
    )
    assert long_game.best.win_probability > 0.99


@pytest.mark.parametrize("score", [{"me": 0, "opponent": 9_000}, {"me": 9_000, "opponent": 0}])
@pytest.mark.parametrize("hand", [EARLY_KNOCK, "2C 3C 4C 5C 6C 7D 7H 7S 9D 9H KS"])
def test_a_game_that_is_all_but_decided_is_played_for_points(ask, hand, score):
    options = ask("advice", hand=hand, rules={"target": 10_000}, score=score)["options"]
    assert [o["loss"] for o in options] == sorted(o["loss"] for o in options)
    assert all(0 < o["win_probability"] < 1 for o in options)


@pytest.mark.parametrize("score", [None, {"me": 70, "opponent": 85}])
def test_every_option_is_priced_and_in_order(score):
    seen_close = set()
    for asked in positions.requests(8):
        advice = advise(**asked, score=score, effort="quick")
        points = [o.expected_points for o in advice.options]
        ranked = [o.win_probability for o in advice.options] if score else points
        assert ranked == pytest.approx(sorted(ranked, reverse=True), abs=2e-4 if score else 0)
        assert [o.loss for o in advice.options] == [max(points) - each for each in points]
        for each in advice.options:
            assert min(each.outcomes.values()) >= 0
            assert sum(each.outcomes.values()) == pytest.approx(1)
            assert (each.then is not None) == (each.action == "take")
        if advice.close and not score:
            assert advice.options[1].loss < 0.5
        seen_close.add(advice.close)
    assert seen_close == {True, False}


@pytest.mark.parametrize(
    "settings", [{"effort": "quick"}, {}, {"score": {"me": 80, "opponent": 40}}]
)
def test_a_take_names_the_move_that_the_next_request_advises(settings):
    draws = [asked for asked in positions.requests(6) if len(asked["hand"]) == 10][::2]
    takes = [(asked, o) for asked in draws for o in advise(**asked, **settings).options if o.then]
    assert len(takes) > 20
    for asked, take in takes:
        taken = {
            "hand": asked["hand"] | take.card,
            "history": [*asked["history"], Turn("me", "pile")],
        }
        best = advise(**asked | taken, **settings).best
        assert (best.action, best.card) == (take.then.action, take.then.card)
        assert best.expected_points == pytest.approx(take.expected_points, abs=1e-3)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_whole_hands_are_played_without_an_illegal_move(preset, players):
    """The dealer raises an error on an illegal move, and the advisor on a history it rejects."""
    deals = []
    for hand, form in enumerate(["history", "memory", "history", "memory"]):
        rules = replace(PRESETS[preset], fiftieth_card=form == "history")
        table = [Advised("quick", form=form), *(Careless() for _ in range(players - 1))]
        deals.append(play_deal(table[:: 1 if hand < 2 else -1], rules, f"{preset}/{hand}"))
    assert all(deal.outcome().showdown or deal.standing().stock == 2 for deal in deals)


def test_a_draw_with_gin_in_hand_is_certain_of_gin(ask):
    reply = ask("advice", hand="4H 5H 6H 7H 9C 9D 9S JS QS KS", discards="KD")
    assert option(reply, "draw_stock", None)["outcomes"]["gin"] == 1


def test_a_gin_in_hand_does_not_flatter_the_other_discards(ask):
    reply = ask("advice", hand="4H 5H 6H 7H 9C 9D 9S JS QS KS 3C", score={"me": 90, "opponent": 80})
    broken = option(reply, "discard", "6H")
    assert broken["win_probability"] < 0.97
    assert broken["outcomes"]["lose_knock"] > 0.02


def test_a_bonus_that_cannot_be_earned_changes_nothing(ask):
    seen = {"hand": "AC 2C 3C 9S 9H 4S 5S 2D QC KD 8D", "effort": "quick"}
    idle = {"knock_limit": 0, "knock_bonus": 10_000, "undercut_bonus": 1_000}
    assert (
        ask("advice", **seen, rules=idle)["options"]
        == ask("advice", **seen, rules={"knock_limit": 0})["options"]
    )


def test_a_long_game_against_an_equal_is_still_even(ask):
    even = {"rules": {"target": 10_000}, "score": {"me": 0, "opponent": 0}}
    reply = ask("advice", hand="AC 2C 3C 9S 9H 4S 5S 2D QC KD 8D", **even)
    assert reply["best"]["win_probability"] < 1 - reply["opponent"]["styles"]["sound"] / 2 + 0.02


@pytest.mark.parametrize("padding", [0, 20_000])
def test_a_seed_has_one_range_in_a_body_of_any_size(client, padding):
    def post(seed):
        body = f'{{"hand": "{EARLY_KNOCK}", "effort": "quick", "seed": {seed}}}'
        return client.post("/v1/advice", data=body + " " * padding)

    assert [post(seed).status_code for seed in (2**64, -(2**63) - 1, 10**30)] == [422] * 3
    for seed in (2**64 - 1, -(2**63)):
        assert post(seed).json == advise(EARLY_KNOCK, effort="quick", seed=seed).to_dict()
