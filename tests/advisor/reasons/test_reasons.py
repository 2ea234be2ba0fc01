"""Each `why` against its position, worked out again by naive code."""

import re
from dataclasses import replace
from itertools import combinations

import pytest

from gin_api import advise
from gin_api.advisor.reasons.results import Why
from gin_api.advisor.reasons.words import FACTS_OF, WORDS, sentence
from gin_api.game.referee.moves import ACTIONS
from tests import naive, positions

KNOCKS = ("knock", "gin", "big_gin")
# What each code claims. The names are its own facts, and those that `truths` finds.
CLAIMS = {
    "forced_draw": "len(options) == 1 and stock > 2",
    "last_card_useless": "len(options) == 1 and stock == 2",
    "take_for_gin": "count(kept) == 0",
    "take_to_knock": "0 < deadwood <= limit",
    "take_to_meld": "deadwood < before and count(kept - {card}) > count(kept) - naive.points([card])",
    "take_to_lower": "deadwood < before",
    "take_for_outs": "len(outs) > len(other_outs)",
    "take_to_throw": "discard != card",
    "take_to_wait": "kept == hand",
    "upcard_useless wastes_draw": "most_saved <= 0 and not melds(on_offer, hand)",
    "gains_nothing": "most_saved <= 0 and melds(on_offer, hand)",
    "upcard_too_slight": "outs and not melds(on_offer, hand)",
    "upcard_costs_draw": "most_saved > 0 or melds(on_offer, hand) or take['then']['action'] in KNOCKS",
    "upcard_feeds": "danger >= 0.4 and discard == take['then']['card']",
    "upcard_knock_poor": "take['then']['action'] == 'knock' and near(risk, take['outcomes']['lose_undercut'])",
    "gains_too_little": "saving == most_saved > 0",
    "goes_round": "option['action'] == 'take'",
    "leaves_gin": "best['deadwood'] == 0",
    "leaves_knock": "best['then']['action'] == 'knock' and other_deadwood == best['deadwood']",
    "leaves_help": "other_deadwood == best['deadwood'] < count(hand)",
    "leaves_better": "discard == best['then']['card']",
    "gin big_gin": "count(kept) == 0",
    "misses_gin": "best['action'] in KNOCKS and best['deadwood'] == 0",
    "waits_for_big_gin": "count(kept) == 0 and extra > 0",
    "knock_now knock_risky": "near(risk, option['outcomes']['lose_undercut'])",
    "knock_or_dead": "stock == 2",
    "knock_only": "all(x['action'] in KNOCKS for x in options)",
    "knock_better knock_lesser": "option['action'] in KNOCKS and best['action'] in KNOCKS",
    "knock_too_soon": "best['action'] not in KNOCKS and option['expected_points'] <= best['expected_points'] + 0.11",
    "misses_knock": "best['action'] == 'knock' and option['expected_points'] <= best['expected_points'] + 0.11",
    "dead_hand dead_beats_knock": "option['outcomes']['no_score'] == 1",
    "play_on_undercut": "risk >= 0.2 and any(near(risk, x['undercut_risk'] or 0) for x in options)",
    "play_on_for_gin": "gin_outs and near(gin_chance, option['outcomes']['gin'])",
    "play_on_for_more": "stock > 2 or fiftieth_card",
    "holds_back": "other_danger >= 0.25 and took == goes_with(other) != []",
    "feeds": "danger >= 0.25 and took == goes_with(card) != []",
    "safe_card": "not melds(card, theirs) and other_danger > 0",
    "safer": "danger < other_danger - 0.04",
    "riskier": "danger > other_danger + 0.04",
    "sheds_more": "deadwood < other_deadwood",
    "sheds_less": "deadwood > other_deadwood",
    "keeps_melds": "count(hand - {other}) > count(hand)",
    "breaks_meld": "count(kept) > count(hand)",
    "keeps_outs": "len(outs) > len(other_outs)",
    "loses_outs": "len(outs) < len(other_outs)",
    "keeps_gin_outs": "len(gin_outs) > len(other_gin_outs)",
    "loses_gin_outs": "len(gin_outs) < len(other_gin_outs)",
    "dead_card": "not melds(card, mine) and other_ways == len(melds(other, mine)) > 0",
    "fewer_ways": "ways == len(melds(card, mine)) < len(melds(other, mine)) == other_ways",
    "more_ways": "ways == len(melds(card, mine)) > len(melds(other, mine)) == other_ways",
    "edges_ahead": "near(gap, discards[other]['cost'])",
    "edges_behind": "near(gap, option['cost'])",
    "twin": "option['cost'] <= 0.5 and option['deadwood'] == best['deadwood']",
    "for_game": "chance == best['win_probability'] >= other_chance and best['loss'] > 0",
    "for_settlement": "settlement == best['expected_settlement'] >= other_settlement and best['loss'] > 0",
    "under_safe_count": "deadwood <= safe_count and best['loss'] > 0",
    "needs_no_more": "best['loss'] > 0",
    "against_score": "gains_more and near(gap, option['cost'])",
}  # fmt: skip
CLAIM_OF = {code: claim for codes, claim in CLAIMS.items() for code in codes.split()}
SETTINGS = [
    {},
    {"score": {"me": 92, "opponent": 68}},
    {"score": {"me": 60, "opponent": 55}, "play_for": "settlement"},
]


def melds(card, cards):
    near = [x for x in set(cards) - {card} if x[0] == card[0] or x[1] == card[1]]
    return [two for two in combinations(near, 2) if naive.is_meld([card, *two])]


def truths(option, reply, asked):
    hand, options = {*map(str, asked["hand"])}, reply["options"]
    unseen, known = [*reply["opponent"]["cards"]], reply["opponent"]["known"]
    take = next((x for x in options if x["then"]), None)
    on_offer = take and take["card"]
    kept = hand | {option["card"]} if option["then"] else hand
    kept = kept - {(option["then"] or option)["card"]}
    after_taking = [naive.deadwood({*hand, on_offer} - {x}) for x in hand if take]
    return {
        "naive": naive,
        "count": naive.deadwood,
        "melds": melds,
        "KNOCKS": KNOCKS,
        "option": option,
        "options": options,
        "best": options[0],
        "take": take,
        "hand": hand,
        "kept": kept,
        "on_offer": on_offer,
        "unseen": unseen,
        "discards": {x["card"]: x for x in options if x["action"] == "discard"},
        "stock": reply["stock"],
        "fiftieth_card": asked["rules"].fiftieth_card,
        "limit": asked["rules"].for_hand(asked.get("first_upcard")).knock_limit,
        "most_saved": naive.deadwood(hand) - min(after_taking, default=0),
        "mine": {*hand, *unseen},
        "theirs": {*known, *unseen},
        "goes_with": lambda card: [
            x for x in known if any(x in two for two in melds(card, [*known, *unseen]))
        ],
        "gains_more": option["expected_points"] > options[0]["expected_points"],
        "near": lambda a, b: abs(a - b) < 0.011,
    }


def check_facts(why, true):
    hand, kept, option, unseen = (true[key] for key in ("hand", "kept", "option", "unseen"))
    others = hand - {why["other"]} if "other" in why and option["action"] == "discard" else None
    for prefix, cards in (("", kept), ("other_", others)):
        if cards and f"{prefix}deadwood" in why and option["action"] == "discard":
            assert why[f"{prefix}deadwood"] == naive.deadwood(cards)
        if cards and f"{prefix}outs" in why:
            assert why[f"{prefix}outs"] == [x for x in unseen if melds(x, cards)]
        if cards and f"{prefix}gin_outs" in why:
            outs = (x for x in unseen if melds(x, cards))
            gins = [x for x in outs if any(naive.deadwood(cards - {y} | {x}) == 0 for y in cards)]
            assert why[f"{prefix}gin_outs"] == gins
    for fact in {"action", "card", "deadwood"} & why.keys():
        assert why[fact] == option[fact]
    assert why.get("upcard", true["on_offer"]) == true["on_offer"]
    assert why.get("before", naive.deadwood(hand)) == naive.deadwood(hand)


def test_each_why_is_true_of_its_position():
    codes = set()
    for number, asked in enumerate(positions.requests(14)):
        settings = SETTINGS[number // 2 % (3 if asked["player_count"] == 2 else 2)]
        asked = asked | {"rules": replace(asked["rules"], target=100)}
        reply = advise(**asked, **settings, effort="quick").to_dict()
        for option in reply["options"][:4]:
            why, true = option["why"], truths(option, reply, asked)
            codes.add(why["code"])
            check_facts(why, true)
            assert eval(CLAIM_OF[why["code"]], true | why), (why, asked)
            assert option["reason"] == sentence(why)
            assert not re.search(r"\ban? \d|only \d|[{}\[]|\s\s| (0|100)%", option["reason"])
            said = "dead_hand", "dead_beats_knock", "misses_gin"
            if (
                option["action"] == "discard"
                and option["danger"] >= 0.4
                and why["code"] not in said
            ):
                assert option["danger"] in (why.get("danger"), why.get("warning"))
        best = reply["best"]
        assert best["action"] != "discard" or best["card"] in best["reason"]
    assert len(codes) > 32


def test_every_code_has_a_claim_and_its_facts_are_in_the_spec():
    assert CLAIM_OF.keys() == WORDS.keys()
    for code in WORDS:
        assert set(FACTS_OF[code]) <= Why.__annotations__.keys()


@pytest.mark.parametrize("action", ACTIONS)
def test_any_action_can_be_the_one_that_the_score_decides(action):
    why = {"code": "for_game", "action": action, "card": "KD", "deadwood": 3}
    assert "71.2% of the time, against 70.9%" in sentence(
        why | {"chance": 0.712, "other_chance": 0.709}
    )


def test_nobody_is_told_to_play_on_in_a_dead_hand(ask):
    last = {"hand": "4H 5H 6H 9C 9D 9S JS QS KS TC KD", "stock": 2, "discards": "8C"}
    for score in (None, {"me": 0, "opponent": 95}, {"me": 95, "opponent": 0}):
        reasons = [option["reason"] for option in ask("advice", **last, score=score)["options"]]
        assert not [reason for reason in reasons if re.search("play(s|ing)? on", reason)]
