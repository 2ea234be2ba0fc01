"""The table page as a player uses it, by the words on the screen."""

import json
import re
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright import sync_api

from gin_api import PRESETS
from tests.pictures import DEFENDER, KNOCKER

PHONE = {"width": 360, "height": 740}
LAPTOP = {"width": 1280, "height": 800}
AS_READ = {"use_inner_text": True, "ignore_case": True}
ZONE = "America/Los_Angeles"

# The browser maps this name to the test's own server. Unlike localhost it is not a secure
# context, so the page gets only what a phone gets over plain http.
HOST = "table.test"

# With the king of spades and the 3 of diamonds in place of the queen and the jack, it is KNOCKER.
DEAL = "2S 3S 4S 3H KC KD KH AC QD JH"
LONG_NAMES = ["Grandma Josephine", "Grandpa Joseph", "Great-aunt Josepha", "Great-uncle Josef"]


def expect(found):
    """Of what a locator finds, in a browser or without one."""
    return found.expectations() if hasattr(found, "expectations") else sync_api.expect(found)


def game(*hands, players=("North", "South"), preset="classic", rules=None, coach=None, **fields):
    """A saved game. Its hands and coached hands are given ids."""
    hands = [
        {"id": f"{n}-hand"}
        | hand
        | ({"coached": {"id": f"{n}-deal"} | hand["coached"]} if "coached" in hand else {})
        for n, hand in enumerate(hands)
    ]
    return {
        "format": "gin-api-game",
        "version": 4,
        "started": "2026-03-01T03:00:00.000Z",
        "players": list(players),
        "teams": None,
        "first_dealer": players[0],
        "preset": preset,
        "rules": PRESETS[preset].to_dict() | (rules or {}),
        "stake": None,
        "hands": hands,
        "ended": False,
        "coach": coach and {"id": "1-coach"} | coach,
        "coached_player": players[0],
        "hide_advice": False,
        "play_for": "game",
    } | fields


def without_ids(text):
    return json.loads(
        text, object_hook=lambda fields: {k: v for k, v in fields.items() if k != "id"}
    )


def won(winner, points, outcome="knock"):
    return {"winner": winner, "points": points, "outcome": outcome}


def counted(knocker, count, defender, theirs):
    defenders = [{"name": defender, "deadwood": theirs}]
    return {"knocker": {"name": knocker, "deadwood": count}, "defenders": defenders}


def turns(written):
    """`me stock 5S QD, opponent pile 7C`: who, the draw, any card drawn, and the discard."""
    history = []
    for turn in filter(None, written.split(",")):
        player, draw, *cards = turn.split()
        fields = ["card", "discard"] if (player, draw) == ("me", "stock") else ["discard"]
        history.append({"player": player, "draw": draw} | dict(zip(fields, cards, strict=False)))
    return history


def coached(history="", deal=DEAL, upcard="9D", seats=("North", "South"), first=None):
    return {
        "seats": list(seats),
        "first_player": first or seats[0],
        "deal": deal.split(),
        "first_upcard": upcard,
        "history": turns(history),
    }


class Table:
    def __init__(self, page):
        self.page = page
        self.agrees = True
        self.questions = []
        self.faults = []
        page.on("dialog", self._answer)

    def _answer(self, dialog):
        self.questions.append(dialog.message)
        dialog.accept() if self.agrees else dialog.dismiss()

    def another_tab(self):
        other = Table(self.page.context.new_page())
        other.page.goto(self.page.url.partition("#")[0])
        return other

    def given(self, *hands, **fields):
        """Put a game on the table, and wait for its sheet."""
        self.import_game(json.dumps(game(*hands, **fields)))
        expect(self.page.locator(".pad tfoot").first).to_be_visible()

    def coaching(self, *hand, preset="classic", rules=None, **fields):
        record = coached(*hand, **fields)
        self.given(players=record["seats"], preset=preset, rules=rules, coach=record)
        self.go("Coach")

    @contextmanager
    def server_hangs(self, route):
        """Requests are accepted, and answered only after the block."""
        held, hanging = [], True
        self.page.route(f"**/v1/{route}", lambda r: held.append(r) if hanging else r.continue_())
        yield
        hanging = False
        for request in held:
            request.continue_()

    @contextmanager
    def server_away(self):
        """Nothing is answered, and nothing comes from the browser's cache."""
        self.page.route("**/*", lambda route: route.abort())
        yield
        self.page.unroute("**/*")

    def is_loaded(self):
        """Wait for the files that are fetched once the page is idle."""
        self.page.evaluate("""async () => {
            const loading = await import("./static/lib/loading.js");
            while (!loading.later || !localStorage["gin-api/presets"])
                await new Promise((resolve) => setTimeout(resolve, 20));
        }""")

    def holds_pauses(self):
        """Keep the page's pauses between tries in `window.pauses`, until the test ends them."""
        self.page.evaluate("""() => {
            const later = window.setTimeout;
            window.pauses = [];
            window.setTimeout = (act, wait) =>
                wait >= 1000 && wait < 20000 ? window.pauses.push({ act, wait }) * -1 : later(act, wait);
        }""")

    def end_pauses(self):
        self.page.evaluate("window.pauses.splice(0).forEach(({ act }) => act())")

    def double_tap(self, target):
        target.click(trial=True)
        box = target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.mouse.click(x, y)
        # The worst case: the page is ready for the next move when the second tap lands.
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)
        self.page.evaluate("window.pace = 150")
        self.page.mouse.click(x + 4, y + 3)
        self.page.evaluate("window.pace = 1000")

    def is_in_sight(self, target):
        """Whole, on the screen, and with nothing over it."""
        expect(target).to_be_in_viewport(ratio=0.99)
        assert target.evaluate("""element => {
            const { x, width, top, bottom } = element.getBoundingClientRect();
            const at = (y) => document.elementFromPoint(x + width / 2, y);
            return element.contains(at(top + 2)) && element.contains(at(bottom - 2));
        }""")

    def does_not_see(self, text):
        expect(self.page.get_by_role("main")).not_to_contain_text(text, **AS_READ)

    def radio(self, group, option):
        radios = self.page.get_by_role("group", name=group, exact=True)
        return radios.get_by_role("radio", name=option, exact=True)

    def select(self, label, option):
        self.page.get_by_label(label).select_option(label=option)

    def saved(self):
        """The newest game as it is stored, but for its ids."""
        stored = self.stored()
        return without_ids(stored[max(key for key in stored if key.startswith("gin-api/game/"))])

    def visit(self, server, path=""):
        self.page.goto(f"http://{HOST}:{urlsplit(server).port}/{path}")

    def start_afresh(self, server):
        # Storage is cleared from an address with no script, which could write it again.
        self.visit(server, "health")
        self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        self.page.set_viewport_size(PHONE)
        self.page.emulate_media(color_scheme="light")
        self.agrees, self.questions, self.faults = True, [], []
        self.visit(server)

    def go(self, tab):
        link = self.page.get_by_role("link", name=tab, exact=True)
        link.click()
        expect(link).to_have_attribute("aria-current", "page")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, name):
        self.button(name).click()

    def choose(self, group, option):
        self.radio(group, option).check()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def unfold(self, summary):
        self.page.locator("summary", has_text=summary).click()

    def sees(self, text):
        expect(self.page.get_by_role("main")).to_contain_text(text, **AS_READ)

    def is_warned(self, text):
        alert = self.page.get_by_role("alert")
        expect(alert).to_contain_text(text)
        self.is_in_sight(alert)

    def in_deck(self, card):
        return self.page.locator(f".deck [data-card='{card}']")

    def throw(self, card):
        self.page.locator(f".mine button[data-card='{card}']").click()

    def in_hand(self, card):
        return self.page.locator(f".spread [data-card='{card}']")

    def tap(self, cards):
        for card in cards.split():
            self.in_deck(card).click()

    def type_cards(self, text):
        field = self.field("Or type cards")
        field.fill(text)
        field.press("Enter")
        expect(self.page.locator(".typer input:not(:placeholder-shown)")).to_have_count(0)

    def photograph(self, picture):
        file = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": picture}
        self.page.locator(".camera input").set_input_files(file)

    def on_picture(self, card):
        return self.page.locator(f".picture [data-card='{card}']")

    def start(self, *names, players="2", rules="Classic", house_rules=()):
        self.choose("Players", players)
        for seat, name in enumerate(names, 1):
            self.field(f"Player {seat}").fill(name)
        self.choose("Rules", rules)
        if house_rules:
            self.unfold("House rules")
        for rule in house_rules:
            self.page.get_by_role("checkbox", name=rule).check()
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

    def go_to_review(self, hand):
        self.page.get_by_role("link", name=f"Review hand {hand}").click()

    def has_line(self, title, *values):
        """A line of the totals under the pad."""
        heading = self.page.get_by_role("rowheader", name=title, exact=True)
        cells = self.page.get_by_role("row").filter(has=heading).get_by_role("cell")
        expect(cells).to_have_text([str(value) for value in values])

    def practice(self):
        """Wait for the server's reply to a practice move, and give it."""
        return self.page.evaluate("""async () => {
            const stored = () => JSON.parse(localStorage["gin-api/practice/game"]);
            while (stored().asking) await new Promise((resolve) => setTimeout(resolve, 10));
            return stored().standing;
        }""")

    def play_badly(self):
        """To the end of a practice hand: take no upcard, and throw the lowest card."""
        while not (standing := self.practice())["ended"]:
            move = standing["legal"][0 if len(standing["hand"]["hand"]) > 10 else -1]
            if move["card"]:
                self.throw(move["card"])
            else:
                self.press("Pass" if move["action"] == "pass" else re.compile("^Draw from"))
        return standing

    def export(self, kind):
        self.go("Games")
        with self.page.expect_download() as download:
            self.button(f"Export as {kind}").first.click()
        return Path(download.value.path()).read_text(encoding="utf-8-sig")

    def import_game(self, text, encoding="utf-8"):
        self.go("Games")
        file = {
            "name": "game.json",
            "mimeType": "application/json",
            "buffer": text.encode(encoding),
        }
        self.field("Import or restore").set_input_files(file)

    def store(self, items):
        """Come back to a browser that holds these."""
        self.page.evaluate("items => Object.assign(localStorage, items)", items)
        self.page.reload()

    def stored(self):
        return self.page.evaluate("({...localStorage})")
