import random
from collections import Counter

import pytest

TWO, FOUR = ["North", "South"], ["North", "East", "South", "West"]
TEAMS = [["North", "South"], ["East", "West"]]
DEAD = {"dead": True}


def won(winner, points, **more):
    return {"winner": winner, "points": points, **more}


def knock(knocker, count, defender, theirs, **more):
    sides = {"name": knocker, "deadwood": count}, {"name": defender, "deadwood": theirs}
    return {"knocker": sides[0], "defenders": [sides[1]], **more}


@pytest.fixture
def sheet(ask):
    return lambda *hands, players=TWO, **more: ask(
        "score/game", players=players, hands=hands, **more
    )


def column(reply, field, game=0):
    return [score[field] for score in reply["games"][game]["scores"].values()]


def dealers(reply):
    return [hand["dealer"] for hand in reply["hands"]] + [reply["next_dealer"]]


def test_the_game_bonus_goes_to_the_undercutter_who_ends_the_game(sheet):
    reply = sheet(won("North", 60), won("South", 92), knock("North", 6, "South", 4))
    assert column(reply, "game_bonus") == [0, 100]
    assert reply["settlement"] == [{"from": "North", "to": "South", "points": 244 - 80}]


@pytest.mark.parametrize("tie", [knock("North", 5, "South", 5), {"points": 0, "outcome": "tie"}])
def test_a_tie_is_accepted_and_the_same_player_deals(sheet, tie):
    reply = sheet(tie, rules={"tie": "no_score", "next_dealer": "alternate"})
    assert (reply["hands"][0]["outcome"], reply["hands"][0]["winner"]) == ("tie", None)
    assert (column(reply, "boxes"), reply["next_dealer"]) == ([0, 0], "North")


def test_boxes_do_not_count_toward_the_target(sheet):
    reply = sheet(*[won("North", 33)] * 3)
    assert (reply["finished"], column(reply, "total"), reply["settlement"]) == (False, [99, 0], [])


@pytest.mark.parametrize(
    ("rule", "players", "expected"),
    [
        ("winner", TWO, "North South South South"),
        ("loser", TWO, "North North North North"),
        ("alternate", TWO, "North South South North"),
        ("winner", FOUR, "North South South South"),
        ("loser", FOUR, "North East East South"),
        ("alternate", FOUR, "North East East South"),
    ],
)
def test_the_deal_passes_by_its_rule_but_not_on_a_dead_hand(sheet, rule, players, expected):
    hands = won("South", 5), DEAD, won("South", 5)
    assert dealers(sheet(*hands, players=players, rules={"next_dealer": rule})) == expected.split()


def test_the_deal_passes_on_from_somebody_who_dealt_out_of_turn(sheet):
    hands, rules = [won("South", 5)] * 3, {"next_dealer": "alternate"}
    reply = sheet(*hands, players=FOUR, rules=rules, dealers=[None, "west"])
    assert dealers(reply) == ["North", "West", "North", "East"]
    assert dealers(sheet(hands[0], dealers=[None, "North"])) == ["North", "North"]
    assert dealers(sheet(won("South", 100), dealers=[None, "North"])) == ["North", None]


def test_the_oklahoma_limit_is_applied(refused):
    hands = [DEAD, knock("North", 7, "South", 20, first_upcard="6D")]
    assert refused("score/game", players=TWO, hands=hands, rules="oklahoma") == [
        ("#/hands/1/knocker/deadwood", "illegal_knock", "7 deadwood is over the limit of 6.")
    ]


def test_a_spade_doubles_extra_boxes_but_never_plain_points(sheet):
    rules = {"preset": "oklahoma", "gin_extra_boxes": 2, "undercut_extra_boxes": 1}
    reply = sheet(
        knock("North", 0, "South", 5, first_upcard="6S"),
        won("South", 30, outcome="undercut", first_upcard="6S"),
        won("South", 40, outcome="big_gin"),
        rules=rules,
    )
    assert [(hand["points"], hand["boxes"]) for hand in reply["hands"]] == [
        (60, 5),
        (30, 3),
        (40, 3),
    ]


@pytest.mark.parametrize(
    ("rule", "bonus"),
    [("double_game_bonus", 100), ("double_points", 110), ("double_total", 250), ("none", 0)],
)
def test_each_shutout_rule(sheet, rule, bonus):
    hands, rules = [won("South", 55), DEAD, won("South", 55)], {"shutout": rule}
    assert column(sheet(*hands, rules=rules), "total") == [0, 250 + bonus]
    assert column(sheet(won("North", 1), *hands, rules=rules), "total") == [21, 250]


def test_a_hand_after_the_end_is_kept_but_not_counted(sheet):
    reply = sheet(won("North", 100), won("South", 20))
    assert [hand["counted"] for hand in reply["hands"]] == [True, False]
    assert reply["games"][0]["running"] == [{"North": 100, "South": 0}] * 2


def test_hollywood_with_oklahoma(sheet):
    hands = [
        knock("North", 0, "South", 55, first_upcard="4S"),  # 160, which ends game 1.
        *(won("South", 10), won("South", 20), won("South", 30)),
        *(won("North", 150), won("North", 7), won("South", 120)),
    ]
    reply = sheet(*hands, rules={"preset": "oklahoma", "hollywood": True})
    assert [hand["games"] for hand in reply["hands"]] == [[0], [1], [1], [1, 2], [1], [2], [2]]
    assert [column(reply, "total", game) for game in range(3)] == [[385, 0], [275, 135], [32, 300]]
    assert reply["settlement"] == [{"from": "South", "to": "North", "points": 692 - 435}]


@pytest.mark.parametrize(("points", "safe"), [(210, 14), (224, 0), (225, None), (250, None)])
def test_the_safe_count_is_the_most_that_survives_a_gin(sheet, points, safe):
    rules = {"preset": "modern", "target": 250}
    assert sheet(won("South", points), rules=rules)["safe_count"]["North"] == safe
    for count, ends in [] if safe is None else [(safe, False), (safe + 1, True)]:
        gin = knock("South", 0, "North", count)
        assert sheet(won("South", points), gin, rules=rules)["finished"] == ends


def test_partners_net_their_tables(sheet):
    reply = sheet(
        {"tables": [won("North", 9), knock("West", 0, "South", 10)]},
        {"tables": [won("North", 9), won("East", 9)]},
        {"tables": [DEAD, DEAD]},
        {"tables": [won("East", 50), won("West", 40)]},
        players=FOUR,
        teams=TEAMS,
    )
    assert [(hand["outcome"], hand["points"], hand["boxes"]) for hand in reply["hands"]] == [
        *(("gin", 21, 1), ("tie", 0, 0), ("dead", 0, 0), ("knock", 90, 1))
    ]
    assert set(dealers(reply)) == {None}
    assert reply["settlement"] == [{"from": "North & South", "to": "East & West", "points": 351}]


@pytest.mark.parametrize(
    ("tables", "boxes"),
    [
        ([won("North", 45, outcome="gin"), won("East", 10)], [1 + 2, 0]),
        ([won("North", 26, outcome="gin"), won("East", 40)], [0, 1]),
        ([won("North", 26, outcome="gin"), won("East", 26, outcome="undercut")], [0, 0]),
        ([won("North", 30), won("South", 9)], [1, 0]),
        ([won("North", 60), knock("West", 5, "South", 2, first_upcard="9H")], [1 + 1, 0]),
        ([knock("East", 0, "North", 9, first_upcard="9S"), DEAD], [0, 1 + 2 * 2]),
        ([won("North", 90, outcome="big_gin", multiplier=3), won("South", 24, outcome="undercut", first_upcard="2S")], [1 + 2 * 3 + 1 * 2, 0]),
    ],
)  # fmt: skip
def test_the_side_ahead_has_the_extra_boxes_of_the_tables_that_it_won(sheet, tables, boxes):
    rules = {"gin_extra_boxes": 2, "undercut_extra_boxes": 1, "spade_doubles": True, "target": 1}
    reply = sheet({"tables": tables}, players=FOUR, teams=TEAMS, rules=rules)
    assert (column(reply, "boxes"), reply["hands"][0]["boxes"]) == (boxes, sum(boxes))
    assert column(reply, "box_bonus") == [20 * each for each in boxes]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\t", "\x0b", "\x1c", "\x1f", "\x85", " \n "])
def test_a_control_character_around_a_name_is_no_part_of_it(sheet, ask, end):
    clean = sheet(won("North", 5))
    assert sheet(won(f"{end}North", 5), players=[f"North{end}", f"{end}South"]) == clean
    stored = {"seed": 7, "moves": [{"action": "pass"}]}
    assert ask(
        "game", players=[f"North{end}", "South"], computer={f"North{end}": "club"}, **stored
    ) == ask("game", players=TWO, computer={"North": "club"}, **stored)


@pytest.mark.parametrize("name", ["No\nrth", "\x1bNorth", "North\x00", "North\x07\n", "\x1f"])
def test_any_other_control_character_in_a_name_is_refused(refused, name):
    [fault] = refused("score/game", players=[name, "South"], hands=[])
    assert fault[:2] == ("#/players/0", "invalid_value")


def test_a_showdown_keeps_the_detail_that_its_own_route_gives(sheet, ask):
    entry = {
        "knocker": {"name": "North", "hand": "4H 5H 6H 9C 9D 9S JS QS KS 3C"},
        "defenders": [
            {"name": "South", "hand": "7H 8H 3H AC AD AS KD QC 2D 5S"},
            {"name": "West", "deadwood": 9},
        ],
    }
    reply = sheet(entry, players=FOUR)
    assert reply["hands"][0]["showdown"] | {"rules": reply["rules"]} == ask("score/hand", **entry)
    assert set(reply["safe_count"].values()) == {None}


def test_names_match_loosely_and_come_back_as_first_given(sheet):
    reply = sheet(
        won(" SÜD ", 5), knock("su\u0308d", 1, "<B>", 9), players=["<b>", "Süd"], first_dealer="süd"
    )
    assert [(hand["dealer"], hand["winner"]) for hand in reply["hands"]] == [("Süd", "Süd")] * 2


@pytest.mark.parametrize(
    ("more", "pointer", "code"),
    [
        ({"players": ["North", "north "]}, "players/1", "duplicate_name"),
        ({"players": ["North", " "]}, "players/1", "invalid_value"),
        ({"first_dealer": "Nobody"}, "first_dealer", "unknown_player"),
        ({"dealers": ["Nobody"]}, "dealers/0", "unknown_player"),
        ({"hands": [], "dealers": [None, None]}, "dealers", "invalid_value"),
        ({"hands": [DEAD, won("Nobody", 5)]}, "hands/1/winner", "unknown_player"),
        ({"hands": [{"points": 5}]}, "hands/0/winner", "missing_field"),
        ({"hands": [{"winner": "North"}]}, "hands/0/points", "missing_field"),
        ({"hands": [won("North", 7.5)]}, "hands/0/points", "invalid_value"),
        ({"hands": [won("North", 5, dead=True)]}, "hands/0/dead", "unknown_field"),
        ({"hands": [{"dead": False}]}, "hands/0/dead", "invalid_value"),
        ({"hands": [knock("North", 1, "north", 9)]}, "hands/0/defenders/0/name", "duplicate_name"),
        ({"hands": [knock(None, 1, "South", 9)]}, "hands/0/knocker/name", "missing_field"),
        ({"hands": [{"tables": [DEAD, DEAD]}]}, "hands/0/tables", "invalid_value"),
        ({"hands": [DEAD] * 5001}, "hands", "invalid_value"),
        ({"teams": [TWO, ["North", "East"]]}, "teams/1/0", "duplicate_name"),
        ({"teams": TEAMS, "hands": [won("North", 5)]}, "hands/0/tables", "missing_field"),
        ({"teams": TEAMS, "hands": [{"tables": [won("East", 5)] * 2}]}, "hands/0/tables/1/winner", "duplicate_name"),
        ({"teams": TEAMS, "hands": [{"tables": [knock("East", 1, "West", 9), DEAD]}]}, "hands/0/tables/0/defenders/0/name", "invalid_value"),
    ],
)  # fmt: skip
def test_a_bad_entry_is_pointed_at(refused, more, pointer, code):
    [fault] = refused("score/game", **{"players": FOUR, "hands": [], **more})
    assert fault[:2] == (f"#/{pointer}", code)


@pytest.mark.parametrize("seed", range(40))
def test_settlements_balance_and_a_prefix_gives_a_prefix(sheet, seed):
    luck = random.Random(seed)
    players = FOUR[: luck.randint(2, 4)]
    rules = {"preset": luck.choice(["classic", "modern", "nine_card"]), "hollywood": seed % 2 == 0}
    hands = []
    for _ in range(60):
        one, other = luck.sample(players, 2)
        counts = knock(one, luck.randint(0, 10), other, luck.randint(0, 40))
        hands.append(luck.choice([DEAD, won(one, luck.randint(1, 70)), counts, counts]))
    whole = sheet(*hands, players=players, rules=rules)
    assert whole["finished"]

    balance = Counter()
    for row in whole["settlement"]:
        balance[row["to"]] += row["points"]
        balance[row["from"]] -= row["points"]
    totals = {
        name: sum(game["scores"][name]["total"] for game in whole["games"]) for name in players
    }
    for name in players:
        assert balance[name] == len(players) * totals[name] - sum(totals.values())

    cut = luck.randrange(15)
    part = sheet(*hands[:cut], players=players, rules=rules)
    assert part["hands"] == whole["hands"][:cut]
    assert [g["running"] for g in part["games"]] == [g["running"][:cut] for g in whole["games"]]
