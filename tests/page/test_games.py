"""The list of games, and the evening."""

import json

import pytest

from tests.page.table import counted, expect, game, won


@pytest.mark.browser
def test_games_show_their_scores_and_who_is_ahead(table):
    games = [
        game(won("South", 100), started="2026-02-01T03:00:00Z"),
        game(won("South", 10), won("North", 110), started="2026-03-01T03:00:00Z"),
        game(won("North", 5), won("South", 100), players=["South", "North"], started="2026-03-01T04:00:00Z"),
        game(won("North", 40), started="2026-03-01T05:00:00Z"),
        game(won("East", 100), players=["North", "East"]),
    ]  # fmt: skip
    table.store(
        {f"gin-api/game/{n}": json.dumps(each) for n, each in enumerate([*games, games[1]])}
    )
    table.go("Games")
    pair = table.page.locator(
        "section", has=table.page.get_by_role("heading", name="North v South")
    )
    # With bonuses the evening's games were 230 to 30 and 25 to 220, and the one before 0 to 320.
    expect(pair.locator(".evening .headline")).to_have_text(
        ["North is ahead by 5 points", "South is ahead by 315 points"]
    )
    expect(pair).to_contain_text("South: 2 games won, 570 points")
    expect(pair.get_by_role("listitem").nth(0)).to_contain_text("In playNorth 40South 0")
    expect(pair.get_by_role("listitem").nth(1)).to_contain_text("Won by SouthSouth 100 220 in all")
    table.sees("East is ahead by 320 points")


def test_a_csv_that_cannot_be_made_says_why_beside_its_button(table):
    games = [game(counted("North", 15, "South", 20))]
    games += [game(started=f"2026-04-0{day}T03:00:00Z") for day in range(1, 6)]
    table.store({f"gin-api/game/{n}": json.dumps(each) for n, each in enumerate(games)})
    table.go("Games")
    table.sees("1 to mend")
    table.button("Export as CSV").last.click()
    table.is_warned("The sheet was not exported. Hand 1: 15 deadwood is over the limit of 10.")


def test_deleting_a_game_leaves_nothing_of_it(table):
    table.given()
    table.score("North", 25)
    table.press("South won")
    table.page.keyboard.type("7")
    old = table.stored()["gin-api/current"]
    table.go("Games")
    table.press("Delete")
    table.does_not_see("North v South")
    assert [item for item in table.stored().items() if old in str(item)] == []
    table.go("Score")
    table.does_not_see("deleted")
    table.start()


@pytest.mark.browser
def test_an_older_copy_of_a_game_does_not_change_who_is_ahead_until_it_is_chosen(table):
    table.given(won("North", 110))
    table.import_game(json.dumps(game(won("North", 110))))  # The very same is only opened.
    table.has_line("Points", 110, 0)
    table.does_not_see("copy")
    table.given(won("North", 100))
    table.sees("This is a copy")
    table.go("Games")
    table.sees("North is ahead by 330 points")
    table.press("Keep only this")
    table.sees("North is ahead by 320 points")
    expect(table.page.get_by_role("listitem")).to_have_count(1)


@pytest.mark.browser
def test_a_tab_is_told_when_another_changes_its_rules_or_deletes_its_game(table):
    table.given()
    other = table.another_tab()
    other.press("Players and rules")
    other.choose("Rules", "Straight")
    other.press("Save changes")
    table.sees("changed in another tab. North and South: To 100 · gin only")
    other.sees("No hands yet")
    other.does_not_see("another tab")
    table.press("OK")
    table.does_not_see("another tab")
    other.go("Games")
    other.press("Delete")
    table.sees("deleted in another tab")
    table.start()
    table.does_not_see("another tab")
