"""Each `why` against its position, worked out again by naive code."""

import re
from itertools import combinations
from string import Formatter

import pytest

from benchmarks.live import ROOT
from gin_api.advisor import advise
from gin_api.advisor.reasons.words import WORDS, sentence
from gin_api.game import card_names
from gin_api.web.schemas.advice_replies import Why
from tests import naive, positions

# What each code claims, of its own facts.
CLAIMS = {
    "take_to_meld": "deadwood < before",
    "take_to_lower": "deadwood < before",
    "take_for_outs": "len(outs) > len(other_outs)",
    "upcard_too_slight": "saving > 0 and outs",
    "upcard_costs_draw": "saving > 0",
    "gains_too_little": "saving > 0",
    "holds_back": "took and other_danger >= 0.25",
    "feeds": "took and danger >= 0.25",
    "safer": "danger < other_danger",
    "riskier": "danger > other_danger",
    "sheds_more": "deadwood < other_deadwood",
    "sheds_less": "deadwood > other_deadwood",
    "keeps_outs": "len(outs) > len(other_outs)",
    "loses_outs": "len(outs) < len(other_outs)",
    "keeps_gin_outs": "len(gin_outs) > len(other_gin_outs)",
    "loses_gin_outs": "len(gin_outs) < len(other_gin_outs)",
    "knock_higher": "deadwood > other_deadwood",
    "play_on_for_gin": "gin_outs",
    "knock_for_game": "chance >= other_chance",
}


def name(card):
    return card_names(card)[0] if card else None


def check_facts(option, advice, hand):
    why, unseen = option.why, [name(card) for card in advice.opponent.cards]
    upcard = next((name(o.card) for o in advice.options if o.then), None)
    thrown = name(option.then.card if option.then else option.card)
    kept = set(hand) | ({upcard} if option.then else set())
    kept -= {thrown}
    assert why.get("card", name(option.card)) == name(option.card)
    assert why.get("upcard", upcard) == upcard
    if "before" in why:
        assert why["before"] == naive.deadwood(hand)
    if "deadwood" in why and option.action == "discard":
        assert why["deadwood"] == naive.deadwood(kept)
    if "other_deadwood" in why and "other" in why and option.action == "discard":
        assert why["other_deadwood"] == naive.deadwood(set(hand) - {why["other"]})
    if "gin_outs" in why:
        gins = [c for c in unseen if any(naive.deadwood(kept - {d} | {c}) == 0 for d in kept)]
        assert why["gin_outs"] == gins
    if why["code"] == "twin" and option.win_probability is None:
        assert option.loss < 0.5
    if "took" in why:
        assert set(why["took"]) <= set(card_names(advice.opponent.known))
    if why["code"] == "breaks_meld":
        assert naive.deadwood(kept) > naive.deadwood(hand)
    if why["code"] in ("upcard_useless", "wastes_draw"):
        assert min(naive.deadwood({*hand, upcard} - {c}) for c in hand) >= naive.deadwood(hand)
        assert not any(naive.is_meld([upcard, *two]) for two in combinations(hand, 2))


@pytest.mark.parametrize("score", [None, {"me": 90, "opponent": 60}])
def test_each_why_is_true_of_its_position(score):
    codes = set()
    for asked in positions.requests(12):
        advice = advise(**asked, score=score, effort="quick")
        for option in advice.options[:4]:
            why = option.why
            codes.add(why["code"])
            check_facts(option, advice, card_names(asked["hand"]))
            assert eval(CLAIMS.get(why["code"], "True"), {}, why), why
            assert option.reason == sentence(why)
            assert not re.search(r"\ban? \d|It is close|[{}\[]|\s\s", option.reason)
            if (
                option.action == "discard"
                and option.danger >= 0.4
                and why["code"] not in ("dead_hand", "dead_beats_knock", "misses_gin")
            ):
                assert round(option.danger, 3) in (why.get("danger"), why.get("warning"))
        if advice.best.action == "discard":
            assert name(advice.best.card) in advice.best.reason
    assert len(codes) > 25


def test_every_code_and_fact_is_documented():
    page = (ROOT / "docs/reasons.md").read_text("utf-8")
    for code, words in WORDS.items():
        facts = {fact for _, fact, _, _ in Formatter().parse(words) if fact}
        assert facts <= Why().fields.keys()
        assert f"| `{code}` | {words} |" in page


def test_nobody_is_told_to_play_on_in_a_dead_hand(ask):
    last = {"hand": "4H 5H 6H 9C 9D 9S JS QS KS TC KD", "stock": 2, "discards": "8C"}
    for score in (None, {"me": 0, "opponent": 95}, {"me": 95, "opponent": 0}):
        reasons = [option["reason"] for option in ask("advice", **last, score=score)["options"]]
        assert not [reason for reason in reasons if re.search("play(s|ing)? on", reason)]
