"""Players and rules."""

import pytest

from gin_api import PRESETS
from tests.page.table import counted, expect, won


def test_a_refused_rule_is_named_as_its_field_is_and_in_sight(table):
    table.unfold("House rules")
    for typed, refusal in [
        ("11", "“Knock limit” cannot be 11."),
        ("2.5", "“Knock limit” must be a whole"),
    ]:
        table.field("Knock limit").fill(typed)
        table.press("Start game")
        table.is_warned(refusal)


def test_changing_to_oklahoma_warns_first_and_keeps_the_other_scores(table):
    table.given(won("North", 25), counted("South", 4, "North", 20))
    table.press("Players and rules")
    table.choose("Rules", "Oklahoma")
    table.press("Save changes")
    table.is_warned("Hand 2 would score nothing until mended. These rules need its first upcard.")
    assert table.saved()["preset"] == "classic"
    table.sees("Those entered as points keep their points.")
    table.press("Change anyway")
    table.has_line("Points", 25, 0)
    table.press("Mend it")
    table.select("First upcard", "9 of hearts")
    table.save()
    table.has_line("Points", 25, 16)


def test_house_rules_outlast_a_change_of_preset_and_a_reload(table):
    table.unfold("House rules")
    table.field("Play to").fill("250")
    table.choose("Rules", "Modern")
    table.page.reload()
    table.sees("Kept with any preset: Play to.")
    table.press("Start game")
    table.sees("No hands yet")
    assert table.saved()["rules"] == PRESETS["modern"].to_dict() | {"target": 250}
    table.press("Players and rules")
    table.press("Plain Modern")
    table.sees("To 100")


@pytest.mark.browser
def test_every_rule_has_a_field_unless_it_would_do_nothing(table):
    table.choose("Rules", "Club Hollywood")
    table.unfold("House rules")
    fields = table.page.locator(".rules :is(input, select)")
    expect(fields).to_have_count(len(vars(PRESETS["classic"])) - 1)
    table.does_not_see("if all win")
    table.select("Equal counts", "Knocker wins")
    table.choose("Players", "Teams")
    table.sees("Boxes each, if all win")
    table.does_not_see("Next dealer")


@pytest.mark.browser
def test_a_name_typed_while_start_waits_is_kept(table):
    table.sees("House rules")
    with table.server_hangs("score/game"):
        table.press("Start game")
        table.sees("Waiting for the server…")
        table.field("Player 1").fill("West")
    table.sees("No hands yet")
    assert table.saved()["players"] == ["West", "South"]
