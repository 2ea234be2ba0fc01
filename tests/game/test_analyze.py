import pytest

NINE = "2C 3C 4C 5C 8H 9H TH JH 2D 7S"  # Nine deadwood, in two cards.


def test_aces_are_low(ask):
    assert ask("analyze", hand="AH 2H 3H")["deadwood"] == 0
    assert ask("analyze", hand="QH KH AH")["deadwood"] == 21
    assert ask("analyze", hand="QC KC AD 2D")["deadwood"] == 23


def test_a_hand_still_being_typed_cannot_knock(ask):
    reply = ask("analyze", hand="7C 7D 7H")
    assert (reply["can_knock"], reply["gin"], reply["discards"]) == (False, False, [])


@pytest.mark.parametrize(
    ("rules", "upcard", "limit"),
    [
        ("oklahoma", "6D", 6),
        ("oklahoma", "9D", 9),
        ("oklahoma", "KD", 10),
        ("oklahoma", "AD", 0),
        ({"oklahoma": True, "oklahoma_ace": "one"}, "AD", 1),
        ({"oklahoma": True, "knock_limit": 5}, "KD", 5),
        ("classic", "2D", 10),
    ],
)
def test_oklahomas_upcard_caps_the_limit(ask, rules, upcard, limit):
    reply = ask("analyze", hand=NINE, rules=rules, first_upcard=upcard)
    assert (reply["knock_limit"], reply["can_knock"]) == (limit, limit >= 9)


@pytest.mark.parametrize("rules", [{"oklahoma": True}, {"spade_doubles": True}])
def test_no_first_upcard_is_assumed(refused, rules):
    [fault] = refused("analyze", hand=NINE, rules=rules)
    assert fault[:2] == ("#/first_upcard", "missing_field")


def test_big_gin_counts_only_where_it_is_played(ask):
    hand = "AC 2C 3C 4C 7D 7H 7S TS JS QS KS"
    assert ask("analyze", hand=hand, rules="modern")["big_gin"]
    assert ask("analyze", hand=hand, rules={"big_gin_bonus": 0})["big_gin"]
    assert not ask("analyze", hand=hand, rules={"preset": "modern", "big_gin_bonus": None})[
        "big_gin"
    ]


def test_the_taken_card_must_be_in_the_hand(refused):
    assert refused("analyze", hand=NINE + " KS", taken="KD")[0][0] == "#/taken"


def test_resolved_rules_mean_the_same_when_sent_back(ask, client):
    listed = client.get("/v1/rules").json
    assert ask("analyze", hand=NINE)["rules"] == listed["presets"][listed["default"]]
    for name, rules in listed["presets"].items():
        by_name = ask("analyze", hand=NINE, rules=name, first_upcard="8S")
        assert by_name["rules"] == rules
        assert ask("analyze", hand=NINE, rules=rules, first_upcard="8S") == by_name


def test_one_bad_hand_does_not_fail_a_batch(ask):
    results = ask("analyze/batch", hands=["AC KD", ["AC", "ZZ"], None, "", "7C 7D"])["results"]
    assert [result.get("deadwood") for result in results] == [11, None, None, None, 14]
    assert results[1]["error"]["pointer"] == "#/hands/1/1"
    assert results[3]["error"]["code"] == "hand_size"
    assert ask("analyze/batch", hands=[])["results"] == []
