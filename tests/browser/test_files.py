"""Export and import."""

import csv
import io
import json
from pathlib import Path

from playwright.sync_api import expect

# Exported by the first release. It must open in every later one, so it is never edited.
VERSION_1 = (Path(__file__).parents[1] / "fixtures/game-v1.json").read_text(encoding="utf-8")


def altered(**changes):
    return json.dumps(json.loads(VERSION_1) | changes)


def test_a_version_1_export_opens_and_exports_unchanged(table):
    table.import_game(VERSION_1)
    table.has_line("Points", 38, 16)
    table.go("Coach")
    table.sees("Now tap the card South discards")
    assert json.loads(table.export("JSON")) == json.loads(VERSION_1)


def test_a_bad_file_is_refused_and_changes_nothing(table):
    table.start()
    table.score("North", 25)
    before = table.stored()
    for text, reason in [
        (VERSION_1[:200], "is damaged, or is not a saved game"),
        ("null", "json is not a saved game"),
        (altered(version=2), "newer version"),
        (altered(hands=[{"winner": "Nobody", "points": 5}]), "is damaged. Nothing"),
        (altered(rules={"target": -1}), "could not be scored"),
        (altered(coach={"seats": 3}), "is damaged. Nothing"),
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
