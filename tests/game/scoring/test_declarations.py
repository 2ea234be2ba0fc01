"""A defender's own melds and layoffs, agreed multipliers, and ties to the knocker."""

import random
from collections import Counter
from itertools import combinations, islice, product

import pytest

from gin_api import (
    InvalidInputError,
    Layoff,
    PointsEntry,
    Rules,
    ShowdownEntry,
    Side,
    parse_card,
    parse_cards,
    score_game,
    score_hand,
)
from tests import naive
from tests.game.scoring.test_sheet import TWO, knock, won
from tests.game.scoring.test_showdown import DEFENDER, GIN, KNOCKER, assert_playable, tables


def brute_force_count(hand, melds, layoffs, table):
    """The count after what is declared and the best of the rest, or None if it is illegal."""
    free = naive.loose(hand, melds or [])
    if layoffs is None:
        choices = [c for n in range(len(free) + 1) for c in combinations(free, n)]
        plays = [{(card, None) for card in choice} for choice in choices]
    else:
        plays = [set(layoffs)] if {card for card, _ in layoffs} <= free else []
    left = [free - {card for card, _ in play} for play in plays if naive.can_lay_off(play, table)]
    return min(map(naive.deadwood if melds is None else naive.points, left), default=None)


def test_declared_defences_match_brute_force(client):
    luck, seen = random.Random(1), Counter()
    for hand, knockers, [cards] in islice(tables("declared", 1, 10), 300):
        count = naive.points(naive.loose(hand, knockers))
        table = knockers if count else []
        melds = luck.choice([None, luck.choice(naive.layouts(cards))])
        near = [c for c in cards if naive.can_lay_off({(c, None)}, knockers) or luck.random() < 0.1]
        layoffs = [(c, luck.choice([None, None, 0, 1])) for c in near if luck.random() < 0.7]
        layoffs = None if melds is not None and luck.random() < 0.5 else layoffs
        sent = layoffs and [c if m is None else {"card": c, "meld": m} for c, m in layoffs]
        defender = {"hand": cards, "melds": melds, "layoffs": sent}
        body = {"knocker": {"hand": hand, "melds": knockers}, "defenders": [defender]}
        reply = client.post("/v1/score/hand", json=body | {"multiplier": 3}).json

        expected = brute_force_count(cards, melds, layoffs, table)
        if expected is None:
            assert {fault["code"] for fault in reply["errors"]} == {"invalid_layoff"}
            seen["refused"] += 1
            continue
        [shown] = reply["defenders"]
        assert shown["deadwood"] == expected
        assert shown["best_deadwood"] == naive.defenders_count(cards, table)
        assert reply["points"] == 3 * naive.result(count, [expected], reply["rules"])[2]
        assert_playable(cards, shown, reply["knocker"]["melds"])
        placed = {layoff["card"]: layoff["meld"] for layoff in shown["layoffs"]}
        assert all(meld in (None, placed[card]) for card, meld in layoffs or [])
        seen["laid off" if placed else "kept"] += 1
    assert min(seen["refused"], seen["laid off"], seen["kept"]) > 20


def test_what_a_showdown_gives_can_be_sent_back(ask):
    for hand, _, others in islice(tables("back", 2, 10), 40):
        sides = [{"hand": cards} for cards in (hand, *others)]
        first = ask("score/hand", knocker=sides[0], defenders=sides[1:])
        for side, shown in zip(sides, [first["knocker"], *first["defenders"]], strict=True):
            side |= {key: shown[key] for key in ("name", "melds", "layoffs") if key in shown}
        assert ask("score/hand", knocker=sides[0], defenders=sides[1:]) == first


@pytest.mark.parametrize(
    ("declared", "count"),
    [
        ({"melds": ["AC AD AS"], "layoffs": ["7H"]}, 38),
        ({"layoffs": "8H 7H"}, 30),
        ({"layoffs": []}, 45),
        ({"melds": []}, 30),
        ({"melds": [], "layoffs": ""}, 48),
    ],
)
def test_what_is_declared_stands(ask, declared, count):
    reply = ask("score/hand", knocker={"hand": KNOCKER}, defenders=[{"hand": DEFENDER, **declared}])
    assert (reply["points"], reply["defenders"][0]["best_deadwood"]) == (count - 3, 27)
    assert "and could have had 27." in reply["explanation"]


@pytest.mark.parametrize(
    ("declared", "pointer", "code", "words"),
    [
        ({"layoffs": ["8H"]}, "layoffs/0", "invalid_layoff", "knocker's melds (4H 5H 6H, 9C"),
        ({"layoffs": "7H KD"}, "layoffs", "invalid_layoff", "KD cannot be laid off"),
        ({"layoffs": ["9H"]}, "layoffs/0", "invalid_layoff", "does not hold"),
        ({"layoffs": [{"card": "7H", "meld": 1}]}, "layoffs/0", "invalid_layoff", "meld 1 (9C"),
        ({"layoffs": [{"card": "7H", "meld": 3}]}, "layoffs/0", "invalid_layoff", "0 to 2"),
        ({"layoffs": ["7H", {"card": "7h"}]}, "layoffs/1", "duplicate_card", "twice"),
        ({"layoffs": ["AC"], "melds": ["AC AD AS"]}, "layoffs/0", "invalid_layoff", "own melds"),
        ({"melds": ["7H 8H 9H"]}, "melds/0", "invalid_meld", "does not hold 9H"),
        ({"melds": [{"type": "run", "cards": "AC AD AS"}]}, "melds/0", "invalid_meld", "not a run"),
        ({"hand": None, "deadwood": 9, "layoffs": "7H"}, "layoffs", "invalid_value", "with a hand"),
    ],
)
def test_a_false_declaration_is_refused(refused, declared, pointer, code, words):
    defender = {"hand": DEFENDER, **declared}
    [fault] = refused("score/hand", knocker={"hand": KNOCKER}, defenders=[defender])
    assert fault[:2] == (f"#/defenders/0/{pointer}", code)
    assert words in fault[2]


@pytest.mark.parametrize(
    ("hand", "rules", "words"), [(GIN, None, "on gin"), (KNOCKER, "nine_card", "no layoffs")]
)
def test_nothing_is_laid_off_where_the_rules_bar_it(refused, hand, rules, words):
    defender = {"hand": DEFENDER.replace("7H", "2C"), "layoffs": ["3H"]}
    [fault] = refused("score/hand", knocker={"hand": hand}, defenders=[defender], rules=rules)
    assert (fault[1], words in fault[2]) == ("invalid_layoff", True)


def test_the_library_takes_declarations_and_multipliers():
    knocker, hand = Side(name="N", hand=parse_cards(KNOCKER)), parse_cards(DEFENDER)
    seven = parse_card("7H")
    for layoffs in (seven, [seven], [Layoff(seven, 0)]):
        scored = score_hand(knocker, [Side(hand=hand, layoffs=layoffs)], multiplier=2)
        assert (scored.points, scored.defenders[0].best_deadwood) == (70, 27)
    shown = scored.defenders[0]
    again = Side(name="S", hand=hand, melds=shown.layout.melds, layoffs=shown.layoffs)
    hands = [
        ShowdownEntry(knocker, [again], multiplier=2),
        PointsEntry("S", 60, "gin", multiplier=3),
    ]
    lines = score_game(["N", "S"], hands, Rules(gin_extra_boxes=2)).lines
    assert [(line.result.points, line.result.boxes) for line in lines] == [(70, 1), (60, 7)]
    for multiplier in (0, 9, 1.5):
        with pytest.raises(InvalidInputError, match="from 1 to 8"):
            score_hand(knocker, [again], multiplier=multiplier)


def test_an_agreed_multiplier_multiplies_with_a_spade(ask, refused):
    rules = {"preset": "oklahoma", "undercut_extra_boxes": 1}
    entry = knock("North", 5, "South", 3, multiplier=3, first_upcard="9S")
    [line] = ask("score/game", players=TWO, hands=[entry], rules=rules)["hands"]
    assert (line["points"], line["boxes"]) == ((2 + 25) * 6, 1 + 6)
    assert line["showdown"]["breakdown"]["multiplier"] == 6
    assert line["showdown"]["explanation"].endswith(
        "((5 − 3) + 25 undercut bonus) × 2 for the spade upcard × 3 by agreement = 162."
    )
    [fault] = refused("score/game", players=TWO, hands=[won("North", 25, multiplier=2)])
    assert "already multiplied" in fault[2]


@pytest.mark.parametrize("tie", ["undercut", "no_score", "knocker"])
def test_every_tie_rule_matches_the_arithmetic(tie):
    rules = Rules(tie=tie, knock_bonus=7)
    for knocker, *counts in [*product(range(3), repeat=2), *product(range(3), repeat=4)]:
        sides = [Side(name=str(i), deadwood=count) for i, count in enumerate([knocker, *counts])]
        scored = score_hand(sides[0], sides[1:], rules)
        seat = scored.winner and int(scored.winner)
        assert (scored.outcome, seat, scored.points) == naive.result(knocker, counts, vars(rules))


def test_a_tie_to_the_knocker_is_a_box_and_the_deal(ask):
    hands = [knock("South", 6, "North", 6)]
    reply = ask("score/game", players=TWO, hands=hands, rules={"tie": "knocker"})
    [line] = reply["hands"]
    assert (line["winner"], line["points"], line["boxes"]) == ("South", 0, 1)
    assert line["showdown"]["explanation"].endswith("South wins the tie and scores 6 − 6 = 0.")
    assert (reply["next_dealer"], reply["safe_count"]) == ("South", {"North": 79, "South": 79})


@pytest.mark.parametrize("points", [0, 60, 61, 98, 99, 100])
def test_the_doubled_safe_count_is_the_most_that_survives_a_doubled_gin(ask, points):
    def sheet(*more, rules="oklahoma"):
        return ask("score/game", players=TWO, hands=[won("South", points), *more], rules=rules)

    gins = {count: knock("South", 0, "North", count, first_upcard="5S") for count in range(60)}
    survived = [count for count, gin in gins.items() if not sheet(gin)["finished"]]
    assert sheet()["safe_count_doubled"]["North"] == max(survived, default=None)
    assert sheet(rules="modern")["safe_count_doubled"] is None


@pytest.mark.parametrize("throw_back", [False, True])
def test_throw_back_lets_the_card_just_taken_be_the_discard(ask, throw_back):
    reply = ask("analyze", hand=GIN + " KD", taken="KD", rules={"throw_back": throw_back})
    assert ("KD" in [discard["card"] for discard in reply["discards"]]) == throw_back
    assert (reply["gin"], len(reply["discards"])) == (throw_back, 10 + throw_back)
