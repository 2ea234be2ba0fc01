"""Nothing is lost."""

from playwright.sync_api import expect

from benchmarks.live import serve
from tests.browser.table import Table


def test_a_game_survives_a_server_restart(table):
    with serve() as first:
        table.visit(first.url)
        table.start()
        table.score("North", 25)
        table.has_line("Points", 25, 0)
    table.score("South", 7)
    table.is_warned("The server did not answer.")
    table.sees("South won 7")

    with serve(port=first.port):
        table.press("Try again")
        table.has_line("Points", 25, 7)
        table.page.reload()
        table.has_line("Points", 25, 7)


def test_a_new_game_keeps_the_old_one(table):
    table.start()
    table.score("North", 25)
    table.go("Games")
    table.press("New game")
    table.start("East", "West")
    table.go("Games")
    old = table.page.get_by_role("listitem").filter(has_text="North v South")
    old.get_by_role("button", name="Open").click()
    table.has_line("Points", 25, 0)


def test_two_tabs_add_to_the_same_sheet(table, server):
    table.start()
    other = Table(table.page.context.new_page())
    other.visit(server)
    other.score("South", 7)
    table.has_line("Points", 0, 7)
    table.score("North", 25)
    other.has_line("Points", 25, 7)


def test_a_stored_game_that_cannot_be_read_is_left_alone(table):
    table.start()
    key = next(key for key in table.stored() if "/game/" in key)
    table.page.evaluate("key => localStorage.setItem(key, '{\"cut sh')", key)
    table.page.reload()
    table.start()
    table.go("Games")
    table.sees("A game that cannot be opened")
    assert table.stored()[key] == '{"cut sh'


def test_full_storage_is_reported_and_the_game_can_still_be_exported(table):
    table.start()
    expect(table.page.get_by_role("alert")).to_be_hidden()
    table.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    table.score("North", 25)
    table.is_warned("This browser is not saving the game.")
    assert '"points": 25' in table.export("JSON")
