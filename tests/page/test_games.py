"""The list of games, and the evening."""

import json

import pytest

from tests.page.table import Table, counted, expect, game, won


def shelve(table, *games):
    table.store({f"gin-api/game/{n}": json.dumps(each) for n, each in enumerate(games)})
    table.go("Games")


@pytest.mark.browser
def test_games_show_their_scores_and_who_is_ahead(table):
    games = [
        game(won("South", 100), started="2026-02-01T03:00:00Z"),
        game(won("South", 10), won("North", 110), started="2026-03-01T03:00:00Z"),
        game(won("North", 5), won("South", 100), players=["South", "North"], started="2026-03-01T04:00:00Z"),
        game(won("North", 40), started="2026-03-01T05:00:00Z"),
        game(won("East", 100), players=["North", "East"]),
    ]  # fmt: skip
    shelve(table, *games, games[1])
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
    shelve(table, *games)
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


def test_a_pair_has_a_record_and_a_balance_in_money(table):
    first = game(won("North", 45, "gin"), won("South", 12, "undercut"), won("North", 60), stake=0.1)
    second = game(won("South", 100), stake=0.1, started="2026-03-09T03:00:00Z")
    shelve(table, first, second)
    table.has_line("Games won", 1, 1)
    table.has_line("Hands won", 2, 2)
    table.has_line("Gins", 1, 0)
    table.has_line("Undercuts", 0, 1)
    table.has_line("Biggest hand", 60, 100)
    # 245 to 32, and then 0 to 320.
    table.sees("South is up 10.70")


@pytest.mark.browser
def test_a_renamed_game_is_counted_once_after_its_old_export_is_imported(table):
    table.given(won("North", 100))
    old = table.export("JSON")
    table.go("Score")
    table.press("Players and rules")
    table.field("Player 1").fill("Nora")
    table.page.locator("[type=submit]").click()
    table.import_game(old)
    table.sees("This is a copy")
    table.go("Games")
    expect(table.page.locator(".evening .headline")).to_have_text(["Nora is ahead by 320 points"])


@pytest.mark.browser
def test_one_backup_restores_every_game_once(table, server):
    shelve(table, game(won("North", 25)), game(won("South", 7), started="2026-03-09T03:00:00Z"))
    with table.page.expect_download() as download:
        table.press("Back up all")
    backup, before = download.value.path().read_text(), games_in(table)
    table.start_afresh(server)
    for _ in range(2):
        table.import_game(backup)
        expect(table.button("Open")).to_have_count(2)
    assert games_in(table) == before


def games_in(table):
    stored = [json.loads(text) for key, text in table.stored().items() if "/game/" in key]
    return sorted(stored, key=lambda x: x["started"])


@pytest.mark.browser
def test_a_game_goes_to_another_phone_in_a_link(table, server):
    shelve(table, game(won("Zoë", 25), players=["Zoë", "南"]))
    sent = games_in(table)
    table.press("Send to another phone")
    table.is_in_sight(table.page.get_by_role("img", name="A QR code of the link"))
    link = table.page.get_by_role("link", name="The game’s link").get_attribute("href")
    table.start_afresh(server)
    table.page.goto(link[:-20])
    table.is_warned("The link is cut short or damaged")
    table.page.goto(link)
    table.has_line("Points", 25, 0)
    assert games_in(table) == sent


@pytest.mark.browser
def test_an_iphones_home_screen_copy_takes_the_games_once(table, server):
    def opened(address, standalone):
        page = table.page.context.new_page()
        page.add_init_script(f"navigator.standalone = {standalone}")
        page.goto(address)
        return Table(page)

    shelve(table, game(won("North", 25)))
    safari = opened(table.page.url, "false")
    safari.press("Make that copy")
    safari.sees("Add to Home Screen")
    kept = safari.page.url
    safari.page.close()
    table.start_afresh(server)
    opened(kept, "true").score("South", 9)
    opened(kept, "true").has_line("Points", 25, 9)
    assert len(games_in(table)) == 1
