"""Each `why` against the two options that it compares, and its position by naive code."""

import re
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from gin_api import advise
from gin_api.advisor.reasons.words import PAIRED, WORDS, sentence
from tests import naive, positions

KNOCKS = ("knock", "gin", "big_gin")
# What each code claims of the better option `a` and the worse `b`.
CLAIMS = {
    "all_passed": "a is b and stock > 2",
    "last_card": "a is b and stock == 2",
    "dead_hand": "a.outcomes['no_score'] == b.outcomes['no_score'] == 1",
    "level": "b.cost < 0.5",
    "goes_round": "b.action == 'take'",
    "gin": "a.finish in KNOCKS and naive.deadwood(kept(a)) == 0",
    "waits_for_big_gin": "b.finish == 'gin' and why['extra'] > 0",
    "for_game": "a.win_probability >= b.win_probability + 0.002",
    "for_settlement": "a.expected_settlement > b.expected_settlement",
    "safe_count": "68 + times * (a.deadwood + bonus) < 100 <= 68 + times * (b.deadwood + bonus) or settles",
    "undercut": "b.finish == 'knock' and b.outcomes['lose_undercut'] >= 0.2",
    "plays_for": "b.finish == 'knock' != a.finish and a.average_win > b.average_win",
    "holds_back": "b.danger > a.danger and why['took'] == goes_with(str(b.card)) != []",
    "safe": "not melds(str(a.card), theirs) or len(theirs) < 16 and a.danger == 0 < b.danger",
    "safer": "b.danger > a.danger + 0.04",
    "gives_knock": "b.danger >= b.knock_danger > a.knock_danger + 0.04",
    "feeds_more": "b.feed_value > a.feed_value + 0.5",
    "lower_count": "limit and a.card and naive.deadwood(kept(a)) < naive.deadwood(kept(b))",
    "keeps_meld": "naive.deadwood(kept(b)) > naive.deadwood(hand)",
    "more_outs": "len(outs(a)) > len(outs(b)) and stock > 3",
    "more_gin_outs": "len(gin_outs(a)) > len(gin_outs(b)) and stock > 3",
    "useless": "ways(a) == 0 < ways(b)",
    "fewer_ways": "0 < ways(a) < ways(b)",
    "melds_and_lowers": "limit and is_melded(a) and naive.deadwood(kept(a)) < naive.deadwood(hand)",
    "makes_meld": "is_melded(a)",
    "no_meld": "gives_no_meld(str(b.card))",
    "lowers_only": "limit and gives_no_meld(str(b.card)) and naive.deadwood(kept(b)) < naive.deadwood(hand)",
    "likelier": "(chance(a) - chance(b)) * (-1 if 'lose' in why['ending'] else 1) > 0",
    "wins_more": "a.average_win > b.average_win",
    "loses_less": "a.average_loss < b.average_loss",
}  # fmt: skip
SETTINGS = [
    {},
    {"score": {"me": 92, "opponent": 68}},
    {"score": {"me": 60, "opponent": 55}, "play_for": "settlement"},
]


@cache
def advised():
    found = []
    for number, asked in enumerate(positions.requests(14)):
        settings = SETTINGS[number // 2 % (3 if asked["player_count"] == 2 else 2)]
        asked = asked | {"rules": replace(asked["rules"], target=100)} | settings
        found.append((asked, advise(**asked, effort="normal" if number % 4 else "quick")))
    return found


def melds(card, cards):
    near = [x for x in set(cards) - {card} if x[0] == card[0] or x[1] == card[1]]
    return [two for two in combinations(near, 2) if naive.is_meld([card, *two])]


def truths(asked, advice, why):
    """The names that the claims use."""
    hand, unseen = {*map(str, asked["hand"])}, [*map(str, advice.opponent.cards)]
    known = [*map(str, advice.opponent.known)]
    theirs, stock, limit = {*known, *unseen}, advice.stock, advice.knock_limit
    times, bonus = asked["rules"].multiplier(asked.get("first_upcard")), asked["rules"].gin_bonus
    settles = advice.play_for == "settlement"

    def kept(x):
        return (hand | {str(x.card)} if x.then else hand) - {str((x.then or x).card)}

    def outs(x):
        return [card for card in unseen if melds(card, kept(x))]

    def gin_outs(x):
        return [c for c in outs(x) if any(not naive.deadwood(kept(x) - {y} | {c}) for y in kept(x))]

    def ways(x):
        return len(melds(str(x.card), {*hand, *unseen}))

    def is_melded(x):
        loose = naive.deadwood(kept(x) - {str(x.card)}) + naive.points([str(x.card)])
        return bool(melds(str(x.card), kept(x))) and naive.deadwood(kept(x)) <= loose

    def gives_no_meld(card):
        return naive.deadwood(hand | {card}) == naive.deadwood(hand) + naive.points([card])

    def goes_with(card):
        return [x for x in known if any(x in two for two in melds(card, theirs))]

    def chance(x):
        wins, losses = ("gin", "knock", "undercut"), ("lose_gin", "lose_knock", "lose_undercut")
        ending = why["ending"]
        return sum(x.outcomes[y] for y in {"win": wins, "lose": losses}.get(ending, [ending]))

    return locals() | {"naive": naive, "melds": melds, "KNOCKS": KNOCKS}


def the_other(why, advice):
    named = why["other_action"], why.get("other")
    return next(x for x in advice.options if (x.action, x.card and str(x.card)) == named)


def test_each_why_is_true_of_its_position_and_has_its_options_own_figures():
    codes = set()
    for asked, advice in advised():
        for option in advice.options[:4]:
            why, other = option.why, the_other(option.why, advice)
            codes.add(why["code"])
            assert why["better"] == (option is advice.best)
            assert advice.best in (option, other)
            a, b = (option, other) if why["better"] else (other, option)
            true = truths(asked, advice, why)
            assert eval(CLAIMS[why["code"]], true | {"a": a, "b": b}), (why, asked)
            for name, twin in PAIRED.items():
                for fact, move in ((name, option), (twin, other)) if name in why else ():
                    figure = true[name](move) if name in true else move.to_dict()[name]
                    assert why.get(fact) == pytest.approx(figure, abs=1.1e-4), (why, asked)
    assert len(codes) > 23


def test_the_sentences_are_short_and_tell_their_two_figures_apart():
    for _, advice in advised():
        assert len(advice.best.reason.split()) <= 25
        for option in advice.to_dict()["options"]:
            reason = option["reason"]
            assert reason == sentence(option["why"])
            assert not re.search(
                r"\ban? \d|[{}\[]|\s\s|None|\. |points? (less|more|better)", reason
            )
            assert not re.search(r"( [\d.]+%?) .*against\1 ", reason)


def test_close_and_level_are_one_thing():
    seen = set()
    for _, advice in advised():
        real = advice.best.why["code"] != "level"
        if advice.close or real:
            seen.add(advice.close)
            assert real != advice.close
        else:  # Then nothing is clearly worse.
            assert all(x.cost < 0.5 for x in advice.options)
    assert seen == {True, False}


def test_with_a_score_a_move_that_gains_more_in_the_hand_is_named():
    swayed = [x for _, x in advised() if x.best.why["code"] in ("for_game", "for_settlement")]
    assert swayed
    for advice in swayed:
        other = the_other(advice.best.why, advice)
        said = advice.best.reason.partition("if you ")[2]
        assert said
        assert other.action != advice.best.action or str(other.card) in said
        assert "points" not in advice.best.reason + other.reason or other.why["code"] != "for_game"


def test_there_are_thirty_codes_and_each_has_a_claim():
    assert CLAIMS.keys() == WORDS.keys()
    assert len(WORDS) <= 30


def test_nobody_is_told_to_play_on_in_a_dead_hand(ask):
    last = {"hand": "4H 5H 6H 9C 9D 9S JS QS KS TC KD", "stock": 2, "discards": "8C"}
    for score in (None, {"me": 0, "opponent": 95}, {"me": 95, "opponent": 0}):
        reasons = [option["reason"] for option in ask("advice", **last, score=score)["options"]]
        assert not [reason for reason in reasons if re.search("play(s|ing)? on", reason)]


def test_the_summary_and_the_warnings_have_codes(ask):
    reply = ask("advice", hand="AC 2C 3C 9S 9H 4S 5S 2D QC KD", discards="9S 7D", stock=20)
    assert reply["opponent"]["summary_why"] == {"code": "unclear", "hands": 0}
    assert reply["warnings_why"] == [
        {"code": "in_my_hand", "card": "9S"},
        {"code": "pile_short", "count": 11},
    ]
    assert [text.split()[0] for text in reply["warnings"]] == ["9S", "The"]
