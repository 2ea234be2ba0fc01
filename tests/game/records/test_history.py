"""Both ways of saying what has been seen."""

import pytest

from tests import naive

HAND = "AC 2C 3C 9S 9H 4S 5S 2D QC KD"
OTHERS = [card for card in naive.DECK if card not in [*HAND.split(), "7D"]]


def turns(text):
    """`me stock KH; opponent pile 9D 7D` is player, draw, discard and card drawn."""
    fields = ("player", "draw", "discard", "card")
    rows = (turn.split() for turn in text.split(";") if turn)
    return [{k: v for k, v in zip(fields, row, strict=False) if v != "-"} for row in rows]


def request(text, hand=HAND, **more):
    return {"hand": hand, "first_upcard": "7D", "history": turns(text), "effort": "quick", **more}


def long_hand(draws):
    """So many stock draws, the last of them the opponent's."""
    players = ["opponent", "me"] * 20
    return ";".join(f"{players[draws - 1 - i]} stock {OTHERS[i]}" for i in range(draws))


def actions(reply):
    return {option["action"] for option in reply["options"]}


@pytest.mark.parametrize(
    ("history", "offered", "stock"),
    [
        ("", {"take", "pass"}, 31),
        ("opponent pass", {"take", "pass"}, 31),
        ("me pass; opponent pass", {"draw_stock"}, 31),
        ("me pass; opponent pile KH", {"take", "draw_stock"}, 31),
        ("opponent stock KH", {"take", "draw_stock"}, 30),
        ("opponent pass; opponent stock KH", {"take", "draw_stock"}, 30),
        ("opponent pass; me pass; opponent stock KH", {"take", "draw_stock"}, 30),
        (long_hand(28), {"take", "draw_stock"}, 3),
    ],
)
def test_the_draws_on_offer(ask, history, offered, stock):
    reply = ask("advice", **request(history))
    assert (reply["decision"], actions(reply), reply["stock"]) == ("draw", offered, stock)


def test_with_eleven_cards_my_last_turn_may_be_left_out(ask):
    written = ask("advice", **request("opponent stock KH; me stock", HAND + " 8D"))
    assert ask("advice", **request("opponent stock KH", HAND + " 8D")) == written
    assert (written["stock"], len(written["options"])) == (29, 11)


def test_the_card_just_taken_is_no_option(ask):
    reply = ask("advice", **request("opponent stock KH; me pile", HAND + " KH"))
    assert sorted(option["card"] for option in reply["options"]) == sorted(HAND.split())


def test_a_taken_card_is_known_until_it_is_thrown(ask):
    start = "opponent pile KH; me stock QH; opponent pile "
    assert ask("advice", **request(start + "JH"))["opponent"]["known"] == ["7D", "QH"]
    assert ask("advice", **request(start + "7D"))["opponent"]["known"] == ["QH"]


@pytest.mark.parametrize(
    ("history", "pointer", "words"),
    [
        ("opponent stock KH; opponent stock QH", "1", "next to play here is you"),
        ("me stock KH", "0", "next to play here is the opponent"),
        ("opponent stock 9S", "0/discard", "You hold 9S"),
        ("me stock 9S; opponent pile KH", "1", "in the opponent's hand"),
        ("opponent stock KH; me stock KH", "1/discard", "it is in the pile"),
        ("opponent pile KH; me stock 7D", "1/discard", "in the opponent's hand"),
        ("opponent pile 7D", "0/discard", "just taken"),
        ("opponent pile KH 8D", "0/card", "top of the pile is 7D"),
        ("me stock KH 7D", "0/card", "cannot come from the stock"),
        ("me stock KH 8D; opponent stock QH", "0", "never threw it"),
        ("me pile KH; opponent stock QH", "0", "never threw it"),
        ("opponent stock KH; me stock QH; opponent pass", "2/draw", "first turn"),
        ("opponent pass KH", "0/discard", "discards nothing"),
        ("opponent pass; me pass; opponent pile KH", "2/draw", "passed 7D"),
        ("opponent stock", "0", "no discard"),
        ("opponent stock KH; me stock", "1", "no discard"),
        ("opponent2 stock KH", "0/player", "table of 2"),
        (long_hand(29), "28", "hand is dead"),
        (long_hand(31), "29", "hand is dead"),
    ],
    ids=lambda value: value[:40],
)
def test_a_history_that_cannot_have_happened(refused, history, pointer, words):
    [fault] = refused("advice", **request(history))
    assert fault[:2] == (f"#/history/{pointer}", "impossible_history")
    assert words in fault[2]


def test_nobody_can_hold_eleven_cards_from_the_pile(refused):
    pairs = (f"me stock {OTHERS[i]}; opponent pile {OTHERS[-1 - i]}" for i in range(11))
    assert refused("advice", **request(";".join(pairs)))[0][0] == "#/history/21/discard"


def test_a_history_gets_advice_until_the_hand_dies_of_its_length(ask, refused):
    cycle = ["7D", "KH", "QH", "JH", "TH"]
    turns = [f"{('me', 'opponent')[i % 2]} pile {cycle[(i + 1) % 5]}" for i in range(200)]
    reply = ask("advice", **request(";".join(turns[:190]), HAND.replace("QC KD", "KH JH")))
    assert reply["opponent"]["known"] == ["TH", "QH"]
    [fault] = refused("advice", **request(";".join(turns), HAND.replace("QC KD", "KH JH")))
    assert fault[1:] == ("impossible_history", "The hand is dead: it has had 200 turns.")


def test_the_fiftieth_card_is_taken_only_to_knock(ask):
    rules = {"fiftieth_card": True}
    assert actions(ask("advice", **request(long_hand(29), rules=rules))) == {"pass"}
    near_gin = {"hand": "AC 2C 3C 7D 7H 7S JS QS KS 9D", "discards": "2D", "stock": 2}
    assert actions(ask("advice", **near_gin, rules=rules)) == {"take", "pass"}
    near_gin |= {"hand": near_gin["hand"] + " 2D", "discards": "", "taken": "2D"}
    assert actions(ask("advice", **near_gin, rules=rules)) == {"knock"}


def test_a_larger_table_is_checked_in_turn_order(ask, refused):
    reply = ask("advice", **request("opponent pile KH; opponent2 pile QH", player_count=3))
    assert (reply["stock"], reply["opponent"]["known"]) == (21, ["7D"])
    assert "KH" not in reply["opponent"]["cards"]
    [fault] = refused("advice", **request("opponent pile KH; me stock QH", player_count=3))
    assert "is opponent2, not you" in fault[2]
    assert ask("advice", **request("", player_count=4))["stock"] == 11


def test_from_memory_a_discard_that_was_picked_up_is_read_as_held(ask):
    reply = ask("advice", hand=HAND, discards="KH 9S 7D QH", opponent_took="7D")
    assert (reply["pile"], reply["stock"], reply["opponent"]["known"]) == (["KH", "QH"], 30, ["7D"])
    assert [warning[:2] for warning in reply["warnings"]] == ["9S", "7D"]


def test_from_memory_the_top_card_is_on_the_pile(ask):
    reply = ask("advice", hand=HAND, discards="7D KH 7D", opponent_took="7D")
    assert (reply["pile"], reply["opponent"]["known"]) == (["KH", "7D"], [])


@pytest.mark.parametrize(
    ("more", "pointer", "code"),
    [
        ({}, "discards", "missing_field"),
        ({"discards": "KH 9S"}, "discards/1", "duplicate_card"),
        ({"discards": "KH KH QH"}, "discards/1", "duplicate_card"),
        ({"discards": "KH QH", "stock": 31}, "stock", "impossible_history"),
        ({"discards": "KH", "stock": 2}, "stock", "impossible_history"),
        ({"discards": OTHERS[:35]}, "discards", "impossible_history"),
        ({"discards": "KH", "opponent_took": OTHERS[:11]}, "opponent_took", "impossible_history"),
        ({"discards": "KH", "taken": "9S"}, "taken", "invalid_value"),
        ({"history": []}, "first_upcard", "missing_field"),
        (request("opponent stock KH", discards="7D KH"), "discards", "invalid_value"),
        ({"discards": "KH", "score": {"me": 100, "opponent": 0}}, "score/me", "invalid_value"),
        ({"discards": "KH", "rules": "oklahoma"}, "first_upcard", "missing_field"),
    ],
)
def test_a_position_that_cannot_be(refused, more, pointer, code):
    [fault] = refused("advice", **{"hand": HAND, **more})
    assert fault[:2] == (f"#/{pointer}", code)


def test_from_memory_the_order_of_the_cards_taken_does_not_matter(ask):
    seen = {"hand": HAND, "discards": "KH JS QH 8C", "effort": "quick"}
    assert ask("advice", **seen, opponent_took="7D TS") == ask(
        "advice", **seen, opponent_took="TS 7D"
    )


def test_from_memory_a_first_upcard_that_is_placed_nowhere_gets_a_warning(ask):
    assert ask("advice", hand=HAND, first_upcard="7D", discards="7D KH")["warnings"] == []
    [warning] = ask("advice", hand=HAND, first_upcard="7D", discards="KH")["warnings"]
    assert "7D" in warning


def test_a_pass_after_play_has_begun_gets_a_warning(ask):
    [warning] = ask("advice", **request("me pile KD; opponent pass", HAND.replace("KD", "7D")))[
        "warnings"
    ]
    assert "after play had begun" in warning


def test_an_eleven_card_deal_starts_with_a_discard(ask, refused):
    rules = {"opening": "eleven_cards"}
    assert actions(ask("advice", **request("", HAND + " 7D", rules=rules))) == {"discard"}
    reply = ask("advice", **request("opponent - KH", rules=rules))
    assert (actions(reply), reply["pile"], reply["stock"]) == ({"take", "draw_stock"}, ["KH"], 31)
    assert "has eleven cards" in refused("advice", **request("", rules=rules))[0][2]


def test_with_throw_back_the_card_taken_may_be_thrown(ask):
    body = request("opponent pile 7D; me pile", HAND + " 7D", rules={"throw_back": True})
    assert "7D" in [option["card"] for option in ask("advice", **body)["options"]]


def test_only_another_players_covered_discard_may_be_unseen(ask, refused):
    reply = ask("advice", **request("opponent stock unseen; me stock KH; opponent stock QH"))
    assert (reply["pile"], reply["stock"]) == (["7D", "KH", "QH"], 28)
    for text in ("opponent stock unseen", "me stock unseen; opponent stock QH"):
        assert refused("advice", **request(text))[0][:2] == (
            "#/history/0/discard",
            "impossible_history",
        )
