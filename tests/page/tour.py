"""A walk through every screen, for checks that apply to them all."""

import re

from tests.pictures import KNOCKER, SHOWDOWN


def every_screen(table, names=("North", "South", "East", "West")):
    """Yield each screen's name while it is showing."""
    north, south, *_ = names
    table.field("Player 1").fill(north)
    table.field("Player 2").fill(south)
    table.unfold("House rules")
    table.field("Play to").fill("125")
    yield "setup"
    table.press("Start game")
    table.score(north, 25)
    table.score(south, 31)
    table.press(f"{north} won")
    table.page.keyboard.type("2500")
    table.press("Save hand")
    yield "points"
    table.page.go_back()
    table.press("Cards")
    table.photograph(SHOWDOWN)
    table.sees(f"Only {north} could have knocked")
    table.on_picture("KS").click()
    yield "photo"
    table.press("It is right")
    table.unfold(f"Change {north}’s layout")
    table.press("Use this layout")
    table.sees("2 laid off")
    table.unfold(f"Change {south}’s melds")
    yield "showdown"
    table.save()
    table.has_line("Points", 28, 31)
    yield "sheet"

    table.go("Check")
    table.type_cards(f"{KNOCKER} 9D")
    table.sees("You may knock")
    yield "check"

    table.go("Coach")
    table.type_cards("2S 3S 4S 7H 7D KC KD KH AC QD")
    table.choose("First to play", south)
    yield "deal"
    table.tap("9C")
    table.press("Took 9 of clubs")
    table.tap("7S")
    table.press("Take 7 of spades")
    table.sees("Every option")
    yield "coach"
    table.tap("9C")
    yield "misplaced"
    table.press(re.compile("^1 "))
    yield "turn"
    table.press("Done")
    table.throw("QD")
    table.press("Knock with queen of diamonds")
    table.field(f"Or just {south}’s count, after layoffs").fill("99")
    table.save()
    table.sees("Game over")
    yield "settlement"
    table.go_to_review(4)
    table.unfold("good move")
    table.page.locator(".decision summary").last.click()
    yield "review"

    table.go("Practice")
    yield "levels"
    # The deal's seed. In some hands the computer knocks before I have made a slip to try again.
    table.page.evaluate("() => { window.random = Math.random; Math.random = () => 0.25; }")
    table.press("Deal")
    table.page.evaluate("() => { Math.random = window.random; }")
    table.press("Hint")
    table.sees("Play it")
    yield "practice"
    table.play_badly()
    table.button("Try it again").first.click()
    yield "practice review"

    table.go("Games")
    table.sees("is ahead")
    yield "games"

    table.press("New game")
    table.start(*names[:2], "W" * 64, players="3", house_rules=["Hollywood"])
    table.score("W" * 64, 100)
    table.sees("100 / 125")
    yield "hollywood"
