"""Filling in cards from a photograph."""

import re
from itertools import combinations

from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.pictures import (
    DEFENDER,
    DEFENDER_ALONE,
    KNOCKER,
    KNOCKER_ALONE,
    SHOWDOWN,
    TINY_PICTURE,
    opened,
    saved,
)

LOWER = "Whose is the lower hand?"
GIN = "AH 2H 3H 4H 7C 7D 7S JD QD KD"


def server_sees(table, *hands, unsure="", doubtful=""):
    """Have the server find these hands, in rows from the top. A name may be `doubtful` instead."""
    seen = [
        {"card": card, "at": [0.1 + k / 30, 0.2 + row / 4], "hand": row, "alternatives": ["8C"]}
        | {"confidence": 0.7 if card in unsure else 0.3 if card in doubtful else 0.99}
        for row, hand in enumerate(hands)
        for k, card in enumerate(hand.split())
    ]
    reply = {
        "cards": [x for x in seen if x["card"] not in doubtful],
        "doubtful": [x for x in seen if x["card"] in doubtful],
    } | {"width": 800, "height": 600}
    table.page.route(re.compile("/v1/photo"), lambda route: route.fulfill(json=reply))
    table.photograph(TINY_PICTURE)


def hands_saved(table):
    [hand] = table.saved()["hands"]
    return {side["name"]: set(side["hand"]) for side in (hand["knocker"], *hand["defenders"])}


def test_a_picture_becomes_a_scored_hand_in_four_taps(table):
    table.given()
    table.press("Cards")
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    as_a_phone_saves_it = opened(SHOWDOWN).resize((2400, 1800)).rotate(90, expand=True)
    table.page.evaluate("""() => {
        const real = fetch;
        window.fetch = (url, options) => {
            if (options?.body instanceof Blob) window.sent = createImageBitmap(options.body);
            return real(url, options);
        };
    }""")
    table.photograph(saved(as_a_phone_saves_it, exif=exif))
    table.choose(LOWER, "South")
    table.sees("Only South could have knocked")
    table.sees("South scores 14")
    assert table.page.evaluate("sent.then(({ width, height }) => [width, height])") == [2000, 1500]
    assert table.saved()["hands"] == []
    labels = [table.on_picture(x).bounding_box() for x in f"{KNOCKER} {DEFENDER}".split()]
    for a, b in combinations(labels, 2):
        assert abs(a["x"] - b["x"]) >= a["width"] or abs(a["y"] - b["y"]) >= a["height"]
    table.save()
    table.has_line("Points", 0, 14)
    assert hands_saved(table) == {"South": set(KNOCKER.split()), "North": set(DEFENDER.split())}


def test_a_picture_of_each_hand_will_do_and_a_failed_one_loses_nothing(table):
    table.given()
    table.press("Cards")
    table.photograph(DEFENDER_ALONE)
    table.sees("North · 10")
    for picture, cause in [(TINY_PICTURE, "No cards were found"), (b"text", "not a picture")]:
        table.photograph(picture)
        table.is_warned(cause)
    table.page.route(re.compile("/v1/photo"), lambda route: route.abort(), times=1)
    table.photograph(KNOCKER_ALONE)
    table.is_warned("The server did not answer")
    table.photograph(KNOCKER_ALONE)
    table.sees("South scores 14")
    expect(table.page.locator(".picture")).to_have_count(2)


def test_each_kind_of_slip_is_mended_in_two_taps(table):
    table.given()
    table.press("Cards")
    upper, lower = "5S 6S 9C 9D 9H TC JC QC 8H AC", "2S 3S 4S 3H 3D KC KD KH KS 2D 7H"
    server_sees(table, upper, lower, unsure="8H KH", doubtful="KS")
    table.sees("Check the 3 cards with a question mark")
    expect(table.on_picture("8H")).to_have_accessible_name("8 of hearts, South, doubtful")
    mends = {"KH": "It is right", "7H": "Leave out", "KS": "Add to North"}
    for card, mend in (mends | {"AC": "Move to North", "2D": "Move to South"}).items():
        table.on_picture(card).click()
        table.press(mend)
    table.on_picture("8H").click()
    table.tap("8D")
    table.sees("North scores 14")
    table.does_not_see("question mark")
    table.save()
    assert hands_saved(table) == {"North": set(KNOCKER.split()), "South": set(DEFENDER.split())}


def test_the_knocker_is_asked_for_when_either_could_be(table):
    table.given(players=["North", "South", "East"])
    table.press("Cards")
    server_sees(table, GIN, "2S 3S 4S 5S 9C 9D 9H TC JC QC")
    table.sees("North and South could each have knocked")
    table.choose("Whose is the upper hand?", "East")
    table.choose("Who knocked?", "East")
    table.sees("East scores 20. South sat out")


def test_check_takes_one_hand_and_refuses_two(table):
    table.go("Check")
    table.photograph(KNOCKER_ALONE)
    table.sees("You may knock")
    server_sees(table, GIN, DEFENDER)
    table.is_warned("20 cards, too many for one hand")
    table.sees("Deadwood 7")


def test_the_coachs_deal_waits_until_its_picture_has_been_seen(table):
    table.given()
    table.go("Coach")
    server_sees(table, f"{KNOCKER} 9D", doubtful="9D")
    table.sees("Now tap the upcard")
    table.on_picture("9D").click()
    table.press("Add to the pile")
    table.sees("Close the picture once it is right")
    table.press("Close the picture")
    table.sees("31 in stock")
    coach = table.saved()["coach"]
    assert (set(coach["deal"]), coach["first_upcard"]) == (set(KNOCKER.split()), "9D")
