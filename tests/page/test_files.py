"""Export and import."""

import csv
import io
import json
from pathlib import Path

import pytest

from gin_api import PRESETS
from tests.page.table import counted, expect, game, without_ids, won

pytestmark = pytest.mark.browser

# These must open in every later release, so they are never edited.
VERSION_1, GONE_WRONG, VERSION_2, VERSION_3, VERSION_4 = (
    (Path(__file__).parents[1] / f"fixtures/game-{name}.json").read_text(encoding="utf-8")
    for name in ("v1", "v1-gone-wrong", "v2", "v3", "v4")
)


def as_version_4(old):
    rules = {"ace_runs": "low", "ace_value": 1, "all_win_boxes": 0, "sweep_doubles": False}
    rules |= {"hollywood_catch_up": False, "hollywood_weights": [1, 1, 1]}
    return old | {"version": 4, "rules": old["rules"] | rules, "stake": None, "ended": False}


def upgraded(text):
    old = json.loads(text)
    rules = old["rules"] | {"opening": "upcard", "throw_back": False}
    coaching = {"coached_player": old["coach"]["seats"][0], "hide_advice": False}
    return as_version_4(old | {"rules": rules, "play_for": "game"} | coaching)


def altered(**changes):
    return json.dumps(json.loads(VERSION_1) | changes)


def test_a_version_1_export_opens_whole(table):
    table.import_game(VERSION_1)
    table.has_line("Points", 38, 16)
    table.go("Coach")
    table.sees("Now tap the card they discard")
    assert without_ids(table.export("JSON")) == upgraded(VERSION_1)


def test_a_version_1_game_in_storage_opens_whole(table):
    table.store({"gin-api/game/1": GONE_WRONG, "gin-api/current": "1"})
    table.has_line("Points", 25, 0)
    table.is_warned("Hand 2: 8 deadwood is over the limit of 5.")
    assert without_ids(table.export("JSON")) == upgraded(GONE_WRONG)


def test_a_version_1_hand_that_went_wrong_opens_from_a_file_and_can_be_mended(table):
    table.import_game(GONE_WRONG)
    table.sees("José knocked")
    table.go("Coach")
    table.is_warned("Turn 3 (José): You passed 9♦, and so cannot take it.")
    table.press("Mend it")
    table.choose("Drew from", "Stock")
    table.choose("Tap the right card", "Drawn: none")
    table.tap("6C")
    table.press("Done")
    table.sees("Drew from the stock?")
    history = json.loads(GONE_WRONG)["coach"]["history"]
    history[2] |= {"draw": "stock", "card": "6C"}
    assert table.saved()["coach"]["history"] == history


def test_rules_that_version_1_let_a_stored_game_leave_out_are_filled_in(table):
    table.store({"gin-api/game/1": altered(rules={"preset": "eaai"}), "gin-api/current": "1"})
    table.sees("38 / 100")
    assert json.loads(table.export("JSON"))["rules"] == PRESETS["eaai"].to_dict()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_keeps_its_names(table, encoding):
    table.import_game(json.dumps(game(players=["José", "Zoë"]), ensure_ascii=False), encoding)
    expect(table.page.get_by_role("columnheader")).to_have_text(["Hand", "José", "Zoë"])


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le"])
def test_text_that_does_not_decode_is_refused_with_the_cause(table, encoding):
    table.import_game(json.dumps(game(players=["José", "Zoë"]), ensure_ascii=False), encoding)
    table.is_warned("is not UTF-8 text, at line 1")


def test_an_export_is_ascii_so_that_no_encoding_can_change_a_name(table):
    names = ["José", "北 🂡"]
    table.given(players=names)
    exported = table.export("JSON")
    assert exported.isascii()
    assert json.loads(exported)["players"] == names


def test_exports_are_named_for_the_players_and_the_local_date(table):
    table.given(players=["José", "Mary Ann/2"], started="2026-03-01T03:00:00.000Z")
    table.go("Games")
    for kind in ("JSON", "CSV"):
        with table.page.expect_download() as download:
            table.press(f"Export as {kind}")
        assert download.value.suggested_filename == f"gin-José-Mary_Ann_2-2026-02-28.{kind.lower()}"


@pytest.mark.parametrize("stored", [False, True])
def test_a_version_2_game_opens_whole_and_its_export_opens_again(table, stored):
    if stored:
        table.store({"gin-api/game/1": VERSION_2, "gin-api/current": "1"})
    else:
        table.import_game(VERSION_2)
    table.has_line("Points", 100, 16)
    exported = table.export("JSON")
    assert without_ids(exported) == as_version_4(json.loads(VERSION_2) | {"play_for": "game"})
    table.press("Delete")
    table.import_game(exported)
    table.has_line("Points", 100, 16)


def test_a_slip_that_an_older_page_exported_opens_to_be_mended(table):
    hands = [won("North", 121212), counted("North", 3, "South", 99999), won("South", 9)]
    table.import_game(json.dumps(json.loads(VERSION_2) | {"hands": hands}))
    table.has_line("Points", 0, 9)
    table.sees("Needs mending")
    assert table.saved()["hands"] == hands


def test_the_page_saves_no_number_that_it_would_refuse_in_a_file(table):
    table.given()
    table.is_loaded()
    with table.server_away():
        table.press("North won")
        table.page.keyboard.type("121212")
        table.press("Save hand")
        table.is_warned("No hand scores 121212.")
        table.choose("Enter it as", "Counts")
        table.field("North’s count").fill("3")
        table.field("South’s count").fill("121212")
        table.press("Save hand")
        table.is_warned("South’s count cannot be 121212.")
    assert table.saved()["hands"] == []


def test_a_version_3_export_opens_whole(table):
    table.import_game(VERSION_3)
    table.has_line("Points", 100, 16)
    assert json.loads(table.export("JSON")) == as_version_4(json.loads(VERSION_3))


def test_a_version_4_export_opens_and_exports_unchanged(table):
    table.import_game(VERSION_4)
    table.sees("Seat 5 & Seat 6 pays North & South & East 950 points, which is 47.50")
    assert json.loads(table.export("JSON")) == json.loads(VERSION_4)


def test_a_correction_that_version_2_left_half_entered_can_be_finished(table):
    seat = {
        "cards": [],
        "melds": None,
        "layoffs": None,
        "count": "",
        "instead": "",
        "dealtIn": False,
    }
    draft = {"way": "points", "winner": 0, "points": "80", "outcome": "gin", "knocker": 0, "bigGin": False, "seats": [seat, seat], "picking": 0, "lifted": [], "upcard": None, "multiplier": 2, "pile": [], "typed": ""}  # fmt: skip
    replaces = '{"winner":"#0","points":70,"outcome":"gin","multiplier":2}'
    hand = {
        "id": "7-a",
        "table": 0,
        "drafts": [draft],
        "index": 0,
        "replaces": replaces,
        "coached": False,
    }
    table.store(
        {
            "gin-api/game/1": VERSION_2,
            "gin-api/current": "1",
            "gin-api/draft/1/7-a": json.dumps(hand),
        }
    )
    table.sees("A change to hand 1 is not saved yet (80 points).")
    table.press("Continue")
    table.save()
    table.has_line("Points", 110, 16)


def test_a_bad_file_is_refused_and_changes_nothing(table):
    table.start()
    table.score("North", 25)
    table.has_line("Points", 25, 0)
    table.is_loaded()
    before = table.stored()
    for text, reason in [
        (VERSION_1[:200], "is cut short, at line 12"),
        ("null", "json is not a saved game"),
        (altered(version=5), "newer version"),
        (altered(hands=[{"winner": "Nobody", "points": 5}]), "hand 1, winner should be"),
        (altered(rules={"target": -1}), "rules, knock_limit is missing"),
        (VERSION_1.replace('"target": 250,', ""), "rules, target is missing"),
        (VERSION_1.replace('"target": 250,', '"target": 250'), "is damaged at line 26"),
        (VERSION_1.replace('"QD"\n', '"QX"\n'), "coach, turn 3, discard should be a card"),
        (altered(players=["North", "North"]), "players should be different names"),
        (altered(coach={"seats": 3}), "coach, seats should be"),
        (json.dumps(game(won("North", -5))), "hand 1, points should be from 0 to 30000"),
        (json.dumps(game(won("North", 30001))), "hand 1, points should be from 0 to 30000"),
        (altered(hands=[won("North", -5)]), "hand 1, points should be 0 or more"),
        (json.dumps(game(won("North", 5, "luck"))), "hand 1, outcome should be"),
        (json.dumps(game(*[won("North", 5) | {"id": "1"}] * 2)), "with different ids"),
        (json.dumps(game(rules={"knock_limit": 11})), "“Knock limit” cannot be 11. Nothing"),
        (json.dumps(game(rules={"tie": "coin"})), "“Equal counts”"),
        (json.dumps(game(players=["North", "W" * 65])), "cannot be scored"),
    ]:
        table.import_game(text)
        table.is_warned(reason)
        assert table.stored() == before


def test_names_stay_text_in_the_page_and_in_a_spreadsheet(table):
    markup, formula = '<b>"x",</b>', "=1+1"
    table.start(markup, formula)
    table.score(formula, 100)
    expect(table.page.get_by_role("columnheader")).to_have_text(["Hand", markup, formula])

    rows = list(csv.reader(io.StringIO(table.export("CSV"))))
    markup, formula = f"'{markup}", f"'{formula}"
    assert rows[:2] == [
        ["Hand", "Dealer", "Outcome", "Winner", "Points", markup, formula],
        ["1", markup, "Knock", formula, "100", "0", "100"],
    ]
    assert rows[-2:] == [
        ["Total", "", "", "", "", "0", "320"],
        ["Settlement", markup, "pays", formula, "320", "", ""],
    ]


def test_names_that_mean_something_to_javascript_are_only_names(table):
    table.start("__proto__", "1")
    table.score("__proto__", 25)
    table.has_line("Points", 25, 0)


def test_a_game_with_a_control_character_after_a_name_opens_with_its_totals(table):
    table.given(won("North\x1f", 25), players=["North\x1f", "South\r\n"])
    table.has_line("Points", 25, 0)
