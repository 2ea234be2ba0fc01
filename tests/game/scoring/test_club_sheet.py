"""Large teams, Hollywood's extras, stakes, games with no target, and three who take turns."""

import random
from decimal import ROUND_HALF_UP, Decimal

import pytest

import gin_api as gin
from tests.game.scoring.test_sheet import DEAD, TWO, column, dealers, knock, won

THREE = ["North", "East", "South"]
HOLLYWOOD = {"hollywood": True}


@pytest.fixture
def sheet(ask):
    return lambda *hands, **more: ask("score/game", **{"players": TWO, "hands": hands, **more})


def teams_of(size):
    teams = [[f"{side}{n}" for n in range(size)] for side in "NS"]
    return {"players": [*teams[0], *teams[1]], "teams": teams}


def paid(reply):
    return [tuple(payment.values()) for payment in reply["settlement"]]


@pytest.mark.parametrize("size", range(2, 7))
def test_teams_net_their_tables_as_a_clubs_scorer_would(sheet, size):
    luck, extra = random.Random(size), {"knock": 0, "gin": 2, "undercut": 1}
    hands, expected = [], []
    for _ in range(200):
        tables, net, boxes, wins = [], 0, {"N": 1, "S": 1}, {"N": 0, "S": 0}
        lucky = luck.choice(["NNNNNNNS-", "NS-", "SSSSSSSN-"])
        for seat in range(size):
            side, how, times = luck.choice(lucky), luck.choice([*extra]), luck.choice([1, 1, 2])
            if side == "-":
                tables.append(DEAD)
                continue
            points, upcard = times * luck.randint(1, 9), "7S" if times > 1 else "7H"
            tables.append(won(f"{side}{seat}", points, outcome=how, first_upcard=upcard))
            net += points if side == "N" else -points
            boxes[side] += extra[how] * times
            wins[side] += 1
        ahead = "N" if net > 0 else "S"
        all_won = 3 * size if wins[ahead] == size else 0
        expected.append((ahead, abs(net), boxes[ahead] + all_won) if net else ("", 0, 0))
        hands.append({"tables": tables})
    rules = {"preset": "club_hollywood", "all_win_boxes": 3, "target": None}
    lines = sheet(*hands, **teams_of(size), rules=rules)["hands"]
    assert [((x["winner"] or "")[:1], x["points"], x["boxes"]) for x in lines] == expected


def test_a_deal_is_named_for_the_winning_teams_biggest_table(sheet):
    tables = [won("N0", 20, outcome="undercut"), won("N1", 19), won("S2", 35, outcome="gin")]
    [line] = sheet({"tables": tables}, **teams_of(3))["hands"]
    assert (line["winner"], line["points"], line["outcome"]) == ("N0 & N1 & N2", 4, "undercut")


def test_the_club_preset(sheet):
    hands = [knock("North", 0, "South", 100, first_upcard="6S"), knock("North", 5, "South", 5, first_upcard="6H")]  # fmt: skip
    reply = sheet(*hands, rules="club_hollywood")
    assert [(x["points"], x["boxes"], x["games"]) for x in reply["hands"]] == [
        (250, 1 + 2 * 2, [0]),
        (25, 1 + 1, [1]),
    ]
    assert [game["finished"] for game in reply["games"]] == [True, False, False]


@pytest.mark.parametrize(
    ("catch_up", "winners", "games"),
    [
        (False, "N60 N45 S20 S30 S5", "0 01 1 1 12"),
        (True, "N60 N45 S20 S30 S5", "0 01 1 12 12"),
        (True, "N100 N100 S20 S30", "0 1 2 2"),
        (True, "S5 N100 S20 S30", "0 0 1 12"),  # South was not shut out.
    ],
)
def test_catching_up_after_a_shutout(sheet, catch_up, winners, games):
    hands = [won(TWO["NS".index(x[0])], int(x[1:])) for x in winners.split()]
    reply = sheet(*hands, rules=HOLLYWOOD | {"hollywood_catch_up": catch_up})
    assert " ".join("".join(map(str, line["games"])) for line in reply["hands"]) == games


# Each game of the sweep is 110 + 2 boxes + 100 + a shutout's 100.
SWEEP = [won("North", 55)] * 4
SPLIT = [won("North", 100), won("North", 100), won("South", 100)]


@pytest.mark.parametrize(
    ("hands", "rules", "payment"),
    [
        (SWEEP, {}, ("South", "North", 3 * 350)),
        (SWEEP, {"hollywood_weights": [1, 1, 2]}, ("South", "North", 4 * 350)),
        (SWEEP, {"sweep_doubles": True}, ("South", "North", 6 * 350)),
        (SWEEP, {"sweep_doubles": True, "hollywood_weights": [1, 2, 3]}, ("South", "North", 12 * 350)),
        (SPLIT, {"sweep_doubles": True}, ("South", "North", 320)),
        (SPLIT, {"hollywood_weights": [1, 1, 3]}, ("North", "South", 320)),
        (SWEEP, {"hollywood": False, "sweep_doubles": True, "hollywood_weights": [2, 2, 2]}, ("South", "North", 350)),
    ],
)  # fmt: skip
def test_weights_and_a_sweep_multiply_the_settlement_and_not_the_games(
    sheet, hands, rules, payment
):
    reply, plain = sheet(*hands, rules=HOLLYWOOD | rules), sheet(*hands, rules=HOLLYWOOD)
    assert paid(reply) == [payment]
    assert reply["totals"][payment[1]] - reply["totals"][payment[0]] == payment[2]
    assert reply["games"][0] == plain["games"][0]


@pytest.mark.parametrize("stake", ["0.05", "0.07", "0.005", "0.0025", "0.1", "1.15", "3", "0"])
def test_money_is_exact_to_the_cent(sheet, stake):
    for points in (1, 3, 29, 101, 201, 1_005, 29_999):
        rules = {"target": None, "box_bonus": 0}
        reply = sheet(won("North", points), rules=rules, stake=float(stake), ended=True)
        cents = (Decimal(stake) * points).quantize(Decimal("0.01"), ROUND_HALF_UP)
        assert Decimal(str(reply["settlement"][0]["amount"])) == cents


def test_the_library_takes_a_decimal_stake_and_prints_the_money():
    rules = HOLLYWOOD | {"sweep_doubles": True, "hollywood_weights": (1, 1, 2)}
    assert str(gin.score_game(TWO, SWEEP, rules, stake=Decimal("0.50"))).splitlines()[-3:] == [
        "Winner: North. This game counts × 2.",
        "A sweep by North doubles the settlement.",
        "South pays North 2800 points, which is 1,400.00.",
    ]
    with pytest.raises(gin.InvalidInputError, match="stake"):
        gin.score_game(TWO, [], stake=Decimal("NaN"))


def test_with_no_target_the_sheet_runs_on_for_five_thousand_hands(sheet):
    hands = [won("North", 30), won("South", 29)] * 2_500
    reply = sheet(*hands, rules={"target": None, "spade_doubles": True})
    assert (reply["finished"], column(reply, "total")) == (False, [75_000, 72_500])
    assert {*reply["safe_count"].values(), *reply["safe_count_doubled"].values()} == {None}


def test_an_ended_game_pays_its_boxes_and_no_bonus_and_the_highest_total_wins(sheet):
    reply = sheet(won("North", 40), won("South", 15), won("South", 15), ended=True)
    assert (reply["games"][0]["winner"], column(reply, "total")) == ("South", [60, 70])
    assert (reply["finished"], reply["next_dealer"], paid(reply)) == (True, None, [("North", "South", 10)])  # fmt: skip
    assert column(sheet(won("North", 40), ended=True), "total") == [60, 0]


def test_a_game_that_is_ended_level_has_no_winner(sheet):
    hands = [won("North", 40), won("South", 40)]
    [game] = sheet(*hands, ended=True)["games"]
    assert (game["finished"], game["winner"]) == (True, None)
    assert str(gin.score_game(TWO, hands, ended=True)).endswith("A draw.")


def test_ending_leaves_a_game_that_was_won_as_it_is(sheet):
    assert sheet(won("North", 100), ended=True) == sheet(won("North", 100))
    rules = HOLLYWOOD | {"sweep_doubles": True}
    reply = sheet(won("North", 100), won("North", 10), rules=rules, ended=True)
    assert [column(reply, "total", game) for game in range(3)] == [[320, 0], [30, 0], [0, 0]]
    assert (reply["sweep"], paid(reply)) == (None, [("South", "North", 350)])


@pytest.mark.parametrize(
    ("players", "hands", "expected"),
    [
        (THREE, [knock("North", 1, "East", 9), knock("South", 1, "East", 9)], "North South North"),
        (THREE, [won("North", 5, sat_out="south"), DEAD], "North South South"),
        (THREE, [won("South", 5)], "North East"),
        (TWO, [knock("North", 1, "South", 9)] * 2, "North South North"),
        ([*THREE, "West"], [knock("North", 1, "East", 9), knock("South", 1, "East", 9)], "North South West"),
    ],
)  # fmt: skip
def test_whoever_sat_out_deals_next(sheet, players, hands, expected):
    reply = sheet(*hands, players=players, rules={"next_dealer": "sat_out"})
    assert dealers(reply) == expected.split()


@pytest.mark.parametrize(
    ("more", "pointer"),
    [
        ({"players": teams_of(3)["players"]}, "players"),
        (teams_of(7), "players"),
        (teams_of(3) | {"teams": [["N0", "N1"], ["S0", "S1"]]}, "teams"),
        (teams_of(3) | {"teams": [["N0", "N1"], ["N2", "S0", "S1", "S2"]]}, "teams"),
        (teams_of(3) | {"hands": [{"tables": [DEAD] * 2}]}, "hands/0/tables"),
        (teams_of(2) | {"hands": [{"tables": [DEAD] * 3}]}, "hands/0/tables"),
        ({"players": THREE, "hands": [won("East", 5, sat_out="east")]}, "hands/0/sat_out"),
        ({"hands": [won("North", 5, sat_out="South")]}, "hands/0/sat_out"),
        *(({"stake": stake}, "stake") for stake in (-1, "0.05", True, 10**400, [1])),
        ({"ended": "yes"}, "ended"),
        *(({"rules": {"hollywood_weights": x}}, "rules/hollywood_weights") for x in ([1, 2], None, 2)),
        ({"rules": {"hollywood_weights": [1, 1, 0]}}, "rules/hollywood_weights/2"),
        ({"rules": {"ace_value": 21}}, "rules/ace_value"),
    ],
    ids=lambda given: given if isinstance(given, str) else "",
)  # fmt: skip
def test_what_cannot_be_is_pointed_at(refused, more, pointer):
    first, *_ = refused("score/game", **{"players": TWO, "hands": [], **more})
    assert first[:2] == (f"#/{pointer}", "invalid_value")
