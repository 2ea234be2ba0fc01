"""Export and import."""

import csv
import io
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gin_api.game import PRESETS
from tests.page.table import game

# These must open in every later release, so they are never edited.
VERSION_1, GONE_WRONG, VERSION_2 = (
    (Path(__file__).parents[1] / f"fixtures/game-{name}.json").read_text(encoding="utf-8")
    for name in ("v1", "v1-gone-wrong", "v2")
)


def upgraded(text):
    old = json.loads(text)
    rules = old["rules"] | {"opening": "upcard", "throw_back": False}
    coaching = {"coached_player": old["coach"]["seats"][0], "hide_advice": False}
    return old | {"version": 2, "rules": rules} | coaching


def altered(**changes):
    return json.dumps(json.loads(VERSION_1) | changes)


def test_a_version_1_export_opens_whole(table):
    table.import_game(VERSION_1)
    table.has_line("Points", 38, 16)
    table.go("Coach")
    table.sees("Now tap the card they discard")
    assert json.loads(table.export("JSON")) == upgraded(VERSION_1)


def test_a_version_1_game_in_storage_opens_whole(table):
    table.store({"gin-api/game/1": GONE_WRONG, "gin-api/current": "1"})
    table.has_line("Points", 25, 0)
    table.is_warned("Hand 2: 8 deadwood is over the limit of 5.")
    assert json.loads(table.export("JSON")) == upgraded(GONE_WRONG)


def test_a_version_1_hand_that_went_wrong_opens_from_a_file_and_can_be_mended(table):
    table.import_game(GONE_WRONG)
    table.sees("José knocked")
    table.go("Coach")
    table.is_warned("Turn 3: You passed 9♦, and so cannot take it.")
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
    assert json.loads(table.export("JSON"))["rules"] == vars(PRESETS["eaai"])


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_keeps_its_names(table, encoding):
    table.import_game(json.dumps(game(players=["José", "Zoë"]), ensure_ascii=False), encoding)
    expect(table.page.get_by_role("columnheader")).to_have_text(["Hand", "José", "Zoë"])


def test_exports_are_named_for_the_players_and_the_local_date(table):
    table.given(players=["José", "Mary Ann/2"], started="2026-03-01T03:00:00.000Z")
    table.go("Games")
    for kind in ("JSON", "CSV"):
        with table.page.expect_download() as download:
            table.press(f"Export as {kind}")
        assert download.value.suggested_filename == f"gin-José-Mary_Ann_2-2026-02-28.{kind.lower()}"


def test_a_version_2_export_opens_and_exports_unchanged(table):
    table.import_game(VERSION_2)
    table.has_line("Points", 100, 16)
    assert json.loads(table.export("JSON")) == json.loads(VERSION_2)


def test_a_bad_file_is_refused_and_changes_nothing(table):
    table.start()
    table.score("North", 25)
    table.has_line("Points", 25, 0)
    before = table.stored()
    for text, reason in [
        (VERSION_1[:200], "is cut short, at line 12"),
        ("null", "json is not a saved game"),
        (altered(version=3), "newer version"),
        (altered(hands=[{"winner": "Nobody", "points": 5}]), "hand 1, winner should be"),
        (altered(rules={"target": -1}), "rules, knock_limit is missing"),
        (VERSION_1.replace('"target": 250,', ""), "rules, target is missing"),
        (VERSION_1.replace('"target": 250,', '"target": 250'), "is damaged at line 26"),
        (VERSION_1.replace('"QD"\n', '"QX"\n'), "coach, turn 3, discard should be a card"),
        (altered(players=["North", "North"]), "players should be different names"),
        (altered(coach={"seats": 3}), "coach, seats should be"),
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
