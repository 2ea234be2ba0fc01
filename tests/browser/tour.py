"""A walk through every screen, for checks that apply to them all."""

from playwright.sync_api import expect

from tests.browser.table import KNOCKER


def every_screen(table):
    """Yield each screen's name while it is showing."""
    table.unfold("House rules")
    yield "setup"
    table.press("Start game")
    table.score("North", 25)
    table.score("South", 31)
    table.press("North won")
    yield "points"
    table.press("Cancel")
    table.enter_showdown()
    table.unfold("Change North’s layout")
    table.press("Use this layout")
    table.sees("2 laid off")
    yield "showdown"
    table.save()
    table.has_line("Points", 28, 31)
    yield "sheet"

    table.go("Check")
    table.type_cards(f"{KNOCKER} 9D")
    table.sees("You may knock")
    yield "check"

    table.go("Coach")
    table.choose("First to play", "South")
    table.type_cards("2S 3S 4S 7H 7D KC KD KH AC QD")
    yield "deal"
    table.tap("9C")
    table.press("Took 9 of clubs")
    table.tap("7S")
    table.press("Take 7 of spades")
    table.sees("undercut risk")
    yield "coach"

    table.go("Games")
    yield "games"

    table.press("New game")
    table.start("W" * 64, players="3", house_rules=["Hollywood"])
    for _ in range(3):
        table.score("W" * 64, 100)
    expect(table.page.get_by_text("Game over")).to_be_visible()
    yield "settlement"
