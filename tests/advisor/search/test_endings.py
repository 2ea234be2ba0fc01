"""What can be worked out is: the last draw against brute force, and what cannot happen."""

import random
from dataclasses import replace

import pytest

from gin_api import PRESETS, Cards, advise, analyze
from gin_api.advisor.advice.ranking import Ranking
from gin_api.advisor.advice.settings import advice_settings
from gin_api.game.referee.view import View
from tests import naive, positions


def late_table(luck, players, stock):
    """Hands with little deadwood, the stock and the pile."""
    deck, hands = luck.sample(naive.DECK, 52), []
    for _ in range(players):
        hand, deck = deck[:10], deck[10:]
        for place in range(min(len(deck), luck.randrange(10, 30))):
            loose = [*map(str, analyze([*hand, deck[place]]).layout.deadwood_cards)]
            hand.append(deck[place])
            deck[place] = max(loose or hand, key=naive.DECK.index)
            hand.remove(deck[place])
        hands.append(hand)
    return hands, deck[:stock], deck[stock:]


def best_knock(eleven, others, rules, kept=None):
    """The points of each knock that the rules allow, less the others' average."""
    for hand in (set(eleven) - {card} for card in eleven if card != kept):
        for melds in naive.whole_layouts(hand) if naive.deadwood(hand) <= 10 else ():
            if (count := naive.points(naive.loose(hand, melds))) <= 10:
                counts = [naive.defenders_count(x, melds if count else []) for x in others]
                _, seat, points = naive.result(count, counts, rules.to_dict())
                yield points if seat == 0 else -points / len(others)


def options(hands, pile, stock, rules):
    """With every other hand known, which only a long history could say of three or four."""
    cards = [Cards(card).bits for card in pile]
    view = View(
        hand_rules=rules.for_hand(), hand=Cards(hands[0]).bits, taken=0, pile=tuple(cards),
        upcard=cards[-1], stock=stock, offers=0, turns=(), from_memory=True,
        known=(0, *(Cards(hand).bits for hand in hands[1:])),
    )  # fmt: skip
    ranking = Ranking(view, advice_settings(rules, len(hands), None, "unknown", (), "normal", 0))
    return {x.action: ranking.option(x) for x in ranking.candidates}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_last_draw_is_worth_what_brute_force_finds(players):
    luck, values = random.Random(players), set()
    for number in range(25):
        rules = PRESETS[("classic", "eaai")[number % 2]]
        (mine, *others), stock, pile = hands = late_table(luck, players, 3)
        worths = [max([0, *best_knock([*mine, card], others, rules)]) for card in stock]
        draw = options(hands[0], pile, 3, rules)["draw_stock"]
        assert (draw.expected_points, draw.margin) == pytest.approx((sum(worths) / 3, 0), abs=1e-4)
        assert draw.outcomes["lose_gin"] == draw.outcomes["lose_knock"] == 0
        values.add(round(draw.expected_points))
    assert len(values) > 4


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_fiftieth_card_is_worth_what_brute_force_finds(players):
    luck, rules, takes = random.Random(players), replace(PRESETS["eaai"], fiftieth_card=True), 0
    for _ in range(30):
        (mine, *others), _, pile = hands = late_table(luck, players, 2)
        found = options(hands[0], pile, 2, rules)
        knocks = [*best_knock([*mine, pile[-1]], others, rules, kept=pile[-1])]
        assert (found["pass"].outcomes["no_score"], "take" in found) == (1, bool(knocks))
        if knocks:
            takes += 1
            assert found["take"].expected_points == pytest.approx(max(knocks), abs=1e-4)
    assert takes > 2


def test_a_hand_that_cannot_knock_on_the_last_draw_is_sure_to_die(ask):
    reply = ask("advice", hand="AC 2C 3C 4D 4S 4H 7D KS 9H QC", discards="KD", stock=3)
    draw = next(x for x in reply["options"] if x["action"] == "draw_stock")
    assert (draw["outcomes"]["no_score"], draw["expected_points"], draw["margin"]) == (1, 0, 0)


def test_a_discard_that_keeps_gin_is_not_certain(ask):
    reply = ask("advice", hand="4H 5H 6H 7H 9C 9D 9S JS QS KS 3C", discards="KD QD")
    waits = next(x for x in reply["options"] if (x["action"], x["card"]) == ("discard", "3C"))
    assert 0.5 < waits["outcomes"]["gin"] < 1
    assert min(waits["outcomes"]["lose_gin"], waits["margin"]) > 0


@pytest.mark.parametrize("number", range(10))
def test_what_happened_had_a_chance_and_only_an_ending_is_exact(number):
    asked = []
    end = positions.play(
        number, lambda deal, _: asked.append((deal.to_play, deal.view()))
    ).outcome()
    for place, (seat, view) in enumerate(asked[-6:], -6):
        reply = advise(**view.advice_request(), effort="quick").to_dict()
        for option in reply["options"]:
            chances, finish = option["outcomes"], (option["then"] or option)["action"]
            if not reply["knock_limit"]:
                assert chances["gin"] + chances["lose_gin"] + chances["no_score"] == pytest.approx(
                    1
                )
            if finish == "knock":
                assert chances["gin"] == chances["undercut"] == chances["lose_knock"] == 0
            elif finish == "discard" and reply["stock"] > 4:
                assert option["margin"] > 0
                assert 0 < chances["lose_gin"] < 1
        if place == -1 and end.winner:
            result = "knock" if end.winner == seat else "lose_undercut"
            assert any(x["outcomes"][result] or x["outcomes"]["gin"] for x in reply["options"])
