"""Taps at random, against a server that is slow, fails, and answers out of order."""

import random
import re

import pytest

import gin_api as gin
from tests.page.headless import Headless, plain
from tests.page.table import DEFENDER, KNOCKER, coached

# These lead away from the game, or need a browser.
AVOIDED = re.compile("rules|New game|Play again|Rematch|End the game|Review")
STEPS = 150


def one_step(table, rng):
    page = table.page
    nodes = [x for x in page.root.below() if "disabled" not in x.attributes]
    fields = [x for x in nodes if "oninput" in x.on]
    buttons = [
        x for x in nodes if x.role in ("button", "radio", "checkbox") and not AVOIDED.search(x.name)
    ]
    cards = [x for x in buttons if "data-card" in x.attributes]
    saves = [x for x in buttons if x.name.startswith("Save")]
    blank = [x for x in fields if not x.value]
    roll = rng.random()
    if saves and " scores " in page.locator(".form-foot").node.words() and rng.random() < 0.5:
        return save(table, saves[0])
    if roll < 0.02:
        page.reload()
    elif roll < 0.07:
        table.go(rng.choice(["Score", "Score", "Score", "Coach"]))
    elif roll < 0.1:
        page.tell("wait", most=15_000)
    elif roll < 0.55 and fields:
        field = rng.choice(blank or fields)
        if field.name == "Or type cards":
            page.fire(field, "oninput", value=rng.choice([KNOCKER, DEFENDER]))
            table.field("Or type cards").press("Enter")
        else:
            page.fire(field, "oninput", value=str(rng.choice([0, 3, 8, 10, 14, 27])))
    elif roll < 0.6 and saves:
        return save(table, saves[0])
    else:
        others = [x for x in buttons if x not in cards and x not in saves]
        page.click(rng.choice(cards if cards and rng.random() < 0.4 else others))
    return False


def sheet_of(game, hands):
    entries = [{k: v for k, v in x.items() if k not in ("id", "coached")} for x in hands]
    return gin.score_game(game["players"], entries, game["rules"]).to_dict()


def save(table, button):
    """Whether a hand was saved with its score in view. It is then worth that."""
    shown = re.search(r"(North|South) scores (\d+)", table.page.locator(".form-foot").node.words())
    before = table.saved()["hands"]
    table.page.click(button)
    game = table.saved()
    changed = [new for new, old in zip(game["hands"], [*before, None], strict=False) if new != old]
    if shown and changed:
        [line] = sheet_of(game, changed[:1])["hands"]
        assert (line["winner"], line["points"]) == (shown[1], int(shown[2]))
    return bool(shown and changed)


def points_of(game):
    """Without the hands that the rules refuse, which the page marks for mending."""
    sound = []
    for hand in game["hands"]:
        try:
            sheet_of(game, [hand])
        except gin.InvalidInputError:
            continue
        sound.append(hand)
    scores = sheet_of(game, sound)["games"][0]["scores"]
    return [scores[name]["points"] for name in game["players"]]


@pytest.mark.parametrize("seed", range(4))
def test_what_is_saved_is_what_was_shown(client, seed):
    rng, table = random.Random(seed), Headless(client)
    page = table.page
    table.given(rules={"target": None}, coach=coached("me pile QD", upcard="KS"), hide_advice=True)
    page.hanging.append("*")
    checked = steps = 0
    while steps < STEPS or checked < 2:
        checked += one_step(table, rng)
        steps += 1
        assert steps < 3 * STEPS, page.root.words()
        while page.requests and rng.random() < 0.7:
            page.answer(rng.choice(page.requests), fails=rng.random() < 0.15)

    page.hanging.clear()
    page.settle()
    page.act("wait", most=15_000)
    table.go("Score")
    table.has_line("Points", *points_of(table.saved()))
    pad = plain(page.locator(".pad").node.words())
    page.reload()
    assert plain(page.locator(".pad").node.words()) == pad
    page.close()
