"""The table page as a player uses it, by the words on the screen."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}
LAPTOP = {"width": 1280, "height": 800}

# The browser maps this name to the test's own server. Unlike localhost it is not a secure
# context, so the page gets only what a phone gets over plain http.
HOST = "table.test"

# 2-3-4 of spades or three 3s: either leaves 7, but only the run takes the defender's 5 and 6.
KNOCKER = "2S 3S 4S 3H 3D KC KD KH KS AC"
DEFENDER = "5S 6S 9C 9D 9H TC JC QC 8D 2D"


class Table:
    def __init__(self, page):
        self.page = page

    def visit(self, server):
        self.page.goto(f"http://{HOST}:{urlsplit(server).port}/")

    def go(self, tab):
        link = self.page.get_by_role("link", name=tab)
        link.click()
        expect(link).to_have_attribute("aria-current", "page")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, name):
        self.button(name).click()

    def choose(self, group, option):
        radios = self.page.get_by_role("group", name=group, exact=True)
        radios.get_by_role("radio", name=option, exact=True).check()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def unfold(self, summary):
        self.page.locator("summary", has_text=summary).click()

    def sees(self, text):
        expect(self.page.get_by_role("main")).to_contain_text(text, use_inner_text=True)

    def is_warned(self, text):
        expect(self.page.get_by_role("alert")).to_contain_text(text)

    def in_deck(self, card):
        return self.page.locator(f".deck [data-card='{card}']")

    def in_hand(self, card):
        return self.page.locator(f".spread [data-card='{card}']")

    def tap(self, cards):
        for card in cards.split():
            self.in_deck(card).click()

    def type_cards(self, text):
        field = self.field("Or type cards")
        field.fill(text)
        field.press("Enter")
        expect(field).to_have_value("")

    def start(self, *names, players="2", rules="Classic", house_rules=()):
        self.choose("Players", players)
        for seat, name in enumerate(names, 1):
            self.field(f"Player {seat}").fill(name)
        self.choose("Rules", rules)
        if house_rules:
            self.unfold("House rules")
        for rule in house_rules:
            self.page.get_by_label(rule).check()
        self.press("Start game")
        self.sees("No hands yet")

    def save(self):
        self.press("Save hand")
        expect(self.button("Save hand")).to_be_hidden()

    def score(self, winner, points):
        """Two taps and the digits: the field must already have the focus."""
        self.press(f"{winner} won")
        self.page.keyboard.type(str(points))
        self.save()

    def enter_showdown(self):
        self.press("Cards")
        self.type_cards(KNOCKER)
        self.type_cards(DEFENDER)

    def edit(self, hand):
        self.press(re.compile(f"^Edit hand {hand} "))

    def has_line(self, title, *values):
        """A line of the totals under the pad."""
        heading = self.page.get_by_role("rowheader", name=title, exact=True)
        cells = self.page.get_by_role("row").filter(has=heading).get_by_role("cell")
        expect(cells).to_have_text([str(value) for value in values])

    def export(self, kind):
        self.go("Games")
        with self.page.expect_download() as download:
            self.button(f"Export as {kind}").first.click()
        return Path(download.value.path()).read_text(encoding="utf-8-sig")

    def import_game(self, text):
        self.go("Games")
        file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
        self.field("Import a game").set_input_files(file)

    def store(self, items):
        """Come back to a browser that holds these."""
        self.page.evaluate("items => Object.assign(localStorage, items)", items)
        self.page.reload()

    def stored(self):
        return self.page.evaluate("({...localStorage})")
