"""The list of games, and the evening."""

import json

from playwright.sync_api import expect

from tests.page.table import counted, game, won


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
    games = [game(counted("North", 15, "South", 20)), *[game()] * 5]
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
    table.given(players=["East", "West"])
    table.go("Games")
    table.press("Delete")
    table.does_not_see("North v South")
    assert [key for key in table.stored() if old in key] == []
