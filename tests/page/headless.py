"""The page without a browser, behind as much of Playwright's interface as `Table` needs.

Nothing happens by itself here: a request is answered when the test lets it be.
"""

import json
import re
import subprocess
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path
from types import SimpleNamespace

from tests.page.table import Table, game

TAGS = {
    "button": "button",
    "link": "a",
    "group": "fieldset",
    "row": "tr",
    "cell": "td",
    "main": "main",
}
TAGS |= {"rowheader": "th", "listitem": "li"}


class Node:
    def __init__(self, given, path=(), parent=None):
        self.tag, self.attributes, self.on = given["tag"], given["attributes"], given["on"]
        self.value, self.checked, self.focused = (
            given.get("value"),
            given.get("checked"),
            given["focused"],
        )
        self.path, self.parent = path, parent
        self.children = [
            x if isinstance(x, str) else Node(x, (*path, place), self)
            for place, x in enumerate(given["children"])
        ]

    def below(self):
        for child in self.children:
            if isinstance(child, Node):
                yield child
                yield from child.below()

    def above(self):
        return [self.parent, *self.parent.above()] if self.parent else []

    def words(self, spoken=False):
        if spoken and "aria-label" in self.attributes:
            return self.attributes["aria-label"]
        parts = (x if isinstance(x, str) else x.words(spoken) for x in self.children)
        return "" if spoken and self.tag == "select" else "".join(parts)

    @property
    def role(self):
        kind = self.attributes.get("type") if self.tag == "input" else None
        return (
            self.attributes.get("role")
            or kind
            or next((k for k in TAGS if TAGS[k] == self.tag), None)
        )

    @property
    def name(self):
        named = self.parent if self.tag in ("input", "select") else self
        return plain((named.children[0] if self.tag == "fieldset" else named).words(spoken=True))

    def matches(self, selector):
        tag, classes = re.match(r"(\w*)((?:\.[\w-]+)*)", selector).groups()
        if not re.fullmatch(r"[\w.-]*(\[[\w-]+='?\w+'?\])?", selector):
            raise NotImplementedError(selector)
        wanted = re.findall(r"\[([\w-]+)='?(\w+)", selector)
        has_classes = {*classes.split(".")[1:]} <= {*self.attributes.get("class", "").split()}
        return (
            tag in ("", self.tag)
            and has_classes
            and all(self.attributes.get(k) == v for k, v in wanted)
        )


def plain(text):
    return " ".join(text.split())


def fits(text, wanted, exact=False):
    if isinstance(wanted, re.Pattern):
        return bool(wanted.search(text))
    return wanted is None or (
        text == plain(wanted) if exact else plain(wanted).lower() in text.lower()
    )


class Locator:
    def __init__(self, page, find):
        self.page, self.find = page, find

    def _within(self, test):
        return Locator(self.page, lambda: [y for x in self.find() for y in x.below() if test(y)])

    def get_by_role(self, role, name=None, exact=False):
        return self._within(lambda x: x.role == role and fits(x.name, name, exact))

    def get_by_label(self, label, exact=False):
        return self._within(lambda x: x.tag in ("input", "select") and fits(x.name, label, exact))

    def locator(self, selector, has_text=None):
        first, _, rest = selector.partition(" ")
        found = self._within(
            lambda x: x.matches(first) and (rest or fits(plain(x.words()), has_text))
        )
        return found.locator(rest, has_text) if rest else found

    def filter(self, has):
        return Locator(
            self.page, lambda: [x for x in self.find() if any(x in y.above() for y in has.find())]
        )

    def nth(self, place):
        return Locator(self.page, lambda: self.find()[place:][:1])

    first, last = property(lambda self: self.nth(0)), property(lambda self: self.nth(-1))

    @property
    def node(self):
        found = self.find()
        assert len(found) == 1, f"{len(found)} found in: {self.page.root.words()}"
        return found[0]

    def click(self):
        self.page.click(self.node)

    def check(self):
        if not self.node.checked:
            self.click()

    def uncheck(self):
        if self.node.checked:
            self.click()

    def fill(self, text):
        self.page.fire(self.node, "oninput", value=text)

    def press(self, key):
        self.page.fire(self.node, "onkeydown", key=key)

    def select_option(self, label):
        [option] = (x for x in self.node.below() if x.words() == label)
        self.page.fire(self.node, "onchange", value=option.value)

    def expectations(self):
        return Expectations(self)


class Expectations:
    def __init__(self, found):
        self.found = found

    def to_contain_text(self, text, **_):
        assert fits(plain(self.found.node.words()), text), self.found.node.words()

    def not_to_contain_text(self, text, **_):
        assert not fits(plain(self.found.node.words()), text)

    def to_have_text(self, texts):
        assert [plain(x.words()) for x in self.found.find()] == (
            texts if isinstance(texts, list) else [texts]
        )

    def to_have_count(self, count):
        assert len(self.found.find()) == count

    def to_be_hidden(self):
        assert not self.found.find(), self.found.page.root.words()

    def to_be_visible(self):
        self.to_have_count(1)

    def to_have_value(self, value):
        assert self.found.node.value == value

    def to_be_checked(self):
        assert self.found.node.checked

    def to_be_disabled(self):
        assert "disabled" in self.found.node.attributes

    def to_have_attribute(self, name, value):
        assert self.found.node.attributes.get(name) == value


class Page(Locator):
    def __init__(self, client, table):
        super().__init__(self, lambda: [self.root])
        self.client, self.table, self.process = client, table, None
        self.hanging, self.is_away = [], False
        self.kept = {"local": {}, "session": {}, "history": [{"hash": ""}], "at": 0}
        self.keyboard = SimpleNamespace(type=self._type)

    def close(self):
        if self.process:
            self.process.communicate()

    def reload(self):
        self.close()
        command, pipe = ["node", Path(__file__).with_suffix(".mjs")], subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
        self.act("load", **self.kept)

    def tell(self, event, **fields):
        line = json.dumps({"event": event, "agrees": self.table.agrees, **fields})
        print(line, file=self.process.stdin, flush=True)
        said = json.loads(self.process.stdout.readline())
        assert not said["faults"], said["faults"][0]
        self.root, self.kept, self.requests = Node(said["root"]), said["kept"], said["requests"]
        self.table.questions += said["questions"]

    def answer(self, request, fails=False):
        send = self.client.post if request["body"] else self.client.get
        reply = None if fails else send(f"/{request['url']}", data=request["body"])
        self.tell(
            "answer",
            id=request["id"],
            status=reply and reply.status_code,
            body=reply and reply.text,
        )

    def settle(self):
        while due := [
            x for x in self.requests if not any(fnmatch(x["url"], y) for y in self.hanging)
        ]:
            self.answer(due[0], self.is_away)

    def act(self, event, **fields):
        self.tell(event, **fields)
        self.settle()

    def fire(self, node, kind, **fields):
        self.act("fire", path=node.path, type=kind, fields=fields)

    def click(self, node):
        assert "disabled" not in node.attributes
        if node.tag == "a":
            self.act("follow", hash=node.attributes["href"])
        elif node.attributes.get("type") == "submit":
            self.fire(next(x for x in node.above() if x.tag == "form"), "onsubmit")
        elif node.tag == "input" and not (node.role == "radio" and node.checked):
            self.fire(node, "onchange", checked=not node.checked)
        elif "onclick" in node.on:
            self.fire(node, "onclick")

    def go_back(self):
        self.act("back")

    def _type(self, text):
        [field] = (x for x in self.root.below() if x.focused)
        self.fire(field, "oninput", value=field.value + text)


class Headless(Table):
    def __init__(self, client):
        self.agrees, self.questions, self.page = True, [], Page(client, self)
        self.page.reload()

    def given(self, *hands, **fields):
        name = f"{len(self.stored())}-given"
        self.page.tell("store", items={f"gin-api/game/{name}": json.dumps(game(*hands, **fields))})
        self.go("Games")
        self.button("Open").first.click()

    @contextmanager
    def server_hangs(self, route):
        self.page.hanging.append(f"v1/{route}")
        yield
        self.page.hanging.pop()
        self.page.settle()

    @contextmanager
    def server_away(self):
        self.page.is_away = True
        yield
        self.page.is_away = False

    def is_loaded(self):
        """It always is."""

    def is_in_sight(self, target):
        """With no layout, it can only be there."""
        Expectations(target).to_be_visible()

    def type_cards(self, text):
        self.field("Or type cards").fill(text)
        self.field("Or type cards").press("Enter")
        assert not any(x.value for x in self.field("Or type cards").find())

    def store(self, items):
        self.page.kept["local"] |= items
        self.page.reload()

    def stored(self):
        return self.page.kept["local"]
