import random

import pytest

from tests import naive

KNOCKER = "4H 5H 6H 9C 9D 9S JS QS KS 3C"
DEFENDER = "7H 8H 3H AC AD AS KD QC 2D 5S"
GIN = "4H 5H 6H 7H 9C 9D 9S JS QS KS"


def tables(seed, defenders, most_loose):
    """Legal knocks, with any legal layout, against hands from the same few ranks."""
    luck = random.Random(seed)
    while True:
        deck = naive.crowded_deck(luck, 3 * defenders + luck.randint(3, 4))
        near = sorted(deck, key=lambda card: naive.DECK.index(card) + luck.uniform(0, 16))
        hand, rest = near[:10], luck.sample(near[10:], 10 * defenders)
        legal = [x for x in naive.layouts(hand) if naive.may_knock(hand, x, 10, most_loose)]
        if legal:
            yield hand, luck.choice(legal), [rest[i : i + 10] for i in range(0, len(rest), 10)]


@pytest.mark.parametrize("defenders", [1, 2, 3])
@pytest.mark.parametrize("preset", ["classic", "nine_card"])
def test_showdowns_match_brute_force(ask, preset, defenders):
    deals = tables(f"{preset}{defenders}", defenders, 1 if preset == "nine_card" else 10)
    for _, (hand, melds, others) in zip(range(150), deals, strict=False):
        reply = ask(
            "score/hand",
            knocker={"name": "0", "hand": hand, "melds": melds},
            defenders=[{"name": str(i), "hand": cards} for i, cards in enumerate(others, 1)],
            rules=preset,
        )
        count = naive.points(naive.loose(hand, melds))
        table = melds if count and preset == "classic" else []
        counts = [naive.defenders_count(cards, table) for cards in others]
        outcome, seat, points = naive.result(count, counts, reply["rules"])
        assert [defender["deadwood"] for defender in reply["defenders"]] == counts
        assert (reply["outcome"], reply["points"]) == (outcome, points)
        assert reply["winner"] == (None if seat is None else str(seat))
        for cards, defender in zip(others, reply["defenders"], strict=True):
            assert_playable(cards, defender, reply["knocker"]["melds"])


def assert_playable(hand, defender, knockers_melds, aces=naive.USUAL):
    table = [list(meld["cards"]) for meld in knockers_melds]
    for layoff in defender["layoffs"]:
        table[layoff["meld"]].append(layoff["card"])
        assert naive.is_meld(table[layoff["meld"]], aces)
    assert all(meld["cards"] == naive.listed(meld["cards"], aces) for meld in defender["melds"])
    assert all(naive.is_meld(meld["cards"], aces) for meld in defender["melds"])
    placed = [card for meld in defender["melds"] for card in meld["cards"]]
    placed += [layoff["card"] for layoff in defender["layoffs"]] + defender["deadwood_cards"]
    assert sorted(placed) == sorted(hand)
    assert naive.points(defender["deadwood_cards"], aces) == defender["deadwood"]


def test_the_explanation_gives_the_arithmetic(ask):
    sides = {"knocker": {"hand": KNOCKER}, "defenders": [{"hand": DEFENDER}]}
    assert ask("score/hand", **sides, rules="oklahoma", first_upcard="8S")["explanation"] == (
        "The knocker goes down with 3; the defender has 27 after laying off 3H, 7H and 8H. "
        "The knocker scores (27 − 3) × 2 for the spade upcard = 48."
    )
    sides = {"knocker": {"deadwood": 5}, "defenders": [{"deadwood": 12}, {"deadwood": 2}]}
    assert ask("score/hand", **sides)["explanation"].endswith(
        "defender2 undercuts and scores (5 − 2) + (12 − 2) + 10 undercut bonus = 23."
    )
    sides = {
        "knocker": {"name": "opponent", "deadwood": 5},
        "defenders": [{"name": "me", "deadwood": 2}],
    }
    assert ask("score/hand", **sides)["explanation"] == (
        "The opponent knocks with 5; you have 2. You undercut and score (5 − 2) + 10 undercut bonus = 13."
    )


def test_the_knocker_chooses_blind_and_the_other_layouts_are_shown(ask):
    reply = ask(
        "score/hand",
        knocker={"hand": "3C 3D 3S 3H 4H 5H 5C 5D 5S 4D"},
        defenders=[{"hand": "2C 2D 2H 8C 8D 8S 7D 7H 7S 6H"}],
    )
    assert (reply["outcome"], reply["points"]) == ("undercut", 14)
    assert [(other["outcome"], other["points"]) for other in reply["other_layouts"]] == [
        ("knock", 2)
    ]


@pytest.mark.parametrize("knocker", [{"hand": GIN + " TS"}, {"deadwood": 0, "big_gin": True}])
def test_big_gins_bonus_replaces_gins_and_no_knock_bonus_is_paid(ask, knocker):
    rules = {"preset": "modern", "knock_bonus": 5}
    reply = ask("score/hand", knocker=knocker, defenders=[{"deadwood": 8}], rules=rules)
    assert (reply["outcome"], reply["points"]) == ("big_gin", 39)


@pytest.mark.parametrize(("count", "rules", "points"), [(0, "classic", 65), (5, "nine_card", 50)])
def test_a_count_meets_cards_where_layoffs_cannot_matter(ask, count, rules, points):
    sides = {"knocker": {"deadwood": count}, "defenders": [{"hand": DEFENDER}]}
    assert ask("score/hand", **sides, rules=rules)["points"] == points


@pytest.mark.parametrize(
    ("knocker", "rules", "pointer", "code", "words"),
    [
        ({"deadwood": 14}, None, "knocker/deadwood", "illegal_knock", "14 deadwood is over the limit of 10"),
        ({"deadwood": 1}, "straight", "knocker/deadwood", "illegal_knock", "limit of 0"),
        ({"deadwood": 5}, None, "knocker/hand", "missing_field", "Layoffs depend"),
        ({"hand": GIN}, None, "defenders/0/hand", "duplicate_card", "7H is in both hands"),
        ({"hand": KNOCKER + " TS"}, None, "knocker/hand", "hand_size", "do not play big gin"),
        ({"hand": KNOCKER + " TS"}, "modern", "knocker/hand", "illegal_knock", "all 11 cards"),
        ({"deadwood": 0, "big_gin": True}, None, "knocker/big_gin", "illegal_knock", "big gin"),
        ({"hand": KNOCKER, "deadwood": 3}, None, "knocker/deadwood", "invalid_value", "not both"),
        ({}, None, "knocker/hand", "missing_field", "hand, or their deadwood"),
        ({"hand": KNOCKER, "melds": []}, None, "knocker/melds", "illegal_knock", "75 deadwood"),
        ({"hand": KNOCKER, "melds": ["4H 5H"]}, None, "knocker/melds/0", "invalid_meld", "not a meld"),
        ({"hand": KNOCKER, "melds": ["4H 5H 6H JS QS KS"]}, None, "knocker/melds/0", "invalid_meld", "not a meld"),
        ({"hand": KNOCKER, "melds": ["TS JS QS"]}, None, "knocker/melds/0", "invalid_meld", "hold TS"),
        ({"hand": KNOCKER, "melds": ["4H 5H 6H"] * 2}, None, "knocker/melds/1", "invalid_meld", "two melds"),
        ({"hand": "2C 3C 4C 5C 9S TS JS QS AH 2H"}, "nine_card", "knocker/hand", "illegal_knock", "only 1"),
        ({"deadwood": 0, "name": " Defender"}, None, "defenders/0/name", "duplicate_name", "twice"),
    ],
)  # fmt: skip
def test_a_showdown_that_cannot_be_is_refused(refused, knocker, rules, pointer, code, words):
    [fault] = refused("score/hand", knocker=knocker, defenders=[{"hand": DEFENDER}], rules=rules)
    assert fault[:2] == (f"#/{pointer}", code)
    assert words in fault[2]
