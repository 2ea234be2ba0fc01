"""Filling in cards from a photograph."""

import re
from itertools import combinations

import pytest
from PIL import ExifTags, Image

from gin_api.photo.runtime import PhotosUnavailableError
from gin_api.web.problems import no_photos
from tests.page.table import PHONE, expect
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

pytestmark = pytest.mark.browser

LOWER = "Whose is the lower hand?"
# It leaves 2, and lays nothing off on KNOCKER, which leaves 7.
LOW = "5H 6H 7H 9C 9D 9H TC JC QC 2D"
GIN = "AH 2H 3H 4H 7C 7D 7S JD QD KD"


def server_sees(table, *hands, unsure="", doubtful="", parted_badly=False):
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
    } | {"hands_doubtful": parted_badly, "width": 800, "height": 600}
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
    for picture, cause in [(TINY_PICTURE, "No cards were found"), (b"text", "not a JPEG")]:
        table.photograph(picture)
        table.is_warned(cause)
    table.page.route(re.compile("/v1/photo"), lambda route: route.abort(), times=1)
    table.photograph(KNOCKER_ALONE)
    table.is_warned("The server did not answer")
    table.photograph(KNOCKER_ALONE)
    table.sees("South scores 14")
    expect(table.page.locator(".picture")).to_have_count(2)


def test_a_server_that_cannot_read_photos_says_why(table):
    refusal = no_photos(PhotosUnavailableError("No module named 'onnxruntime'")).json
    table.page.route(re.compile("/v1/photo"), lambda route: route.fulfill(status=501, json=refusal))
    table.given()
    table.press("Cards")
    table.photograph(TINY_PICTURE)
    table.is_warned("Photos cannot be read here, because onnxruntime could not be loaded")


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
    table.sees("North (0) and South (0) could each have knocked")
    table.choose("Whose is the upper hand?", "East")
    table.choose("Who knocked?", "East")
    table.sees("East scores 20. South sat out")


def shows_no_score_and_saves_none(table, why):
    table.is_in_sight(table.page.locator(".form-foot").get_by_text(why))
    if table.button("Save hand").count():
        table.press("Save hand")
    table.does_not_see("scores")
    assert table.saved()["hands"] == []


def test_no_score_is_shown_or_saved_until_it_is_said_who_knocked(table):
    table.page.set_viewport_size(PHONE | {"height": 640})
    table.given()
    table.press("Cards")
    server_sees(table, LOW, KNOCKER)
    table.sees("North (7) and South (2) could each have knocked")
    for question in (LOWER, "Who knocked?"):
        table.is_in_sight(table.page.get_by_role("group", name=question))
    shows_no_score_and_saves_none(table, "Who knocked?")
    table.choose(LOWER, "South")
    table.page.reload()
    shows_no_score_and_saves_none(table, "Who knocked?")
    table.choose("Enter it as", "Points")
    expect(table.field("Points, with any bonus")).to_have_value("")
    table.choose("Enter it as", "Counts")
    shows_no_score_and_saves_none(table, "Say who knocked")
    table.choose("Who knocked?", "South")
    table.sees("North scores 15")
    table.save()
    table.has_line("Points", 7 - 2 + 10, 0)


@pytest.mark.parametrize("said", ["before", "after"])
def test_a_misread_card_does_not_overrule_who_knocked(table, said):
    table.given()
    table.press("Cards")
    if said == "before":
        table.radio("Who knocked?", "North").click()
    else:
        server_sees(table, LOW, KNOCKER)
        table.sees("could each have knocked")
        table.choose("Who knocked?", "North")
    server_sees(table, LOW, KNOCKER.replace("AC", "JD"))
    table.sees("Only South could have knocked")
    table.is_warned("over the limit")
    expect(table.radio("Who knocked?", "North")).to_be_checked()
    table.on_picture("JD").click()
    table.tap("AC")
    table.save()
    table.has_line("Points", 0, 15)


def test_mending_a_misread_card_asks_again_who_knocked(table):
    table.given()
    table.press("Cards")
    server_sees(table, LOW, KNOCKER.replace("AC", "JD"))
    table.sees("South scores")
    table.on_picture("JD").click()
    table.tap("AC")
    shows_no_score_and_saves_none(table, "Who knocked?")


def test_a_picture_that_is_being_retaken_has_no_score(table):
    table.given()
    table.press("Cards")
    table.photograph(SHOWDOWN)
    table.sees("North scores 14")
    table.choose("Enter it as", "Points")
    expect(table.field("Points, with any bonus")).to_have_value("14")
    table.choose("Enter it as", "Cards")
    with table.server_hangs("photo*"):
        table.photograph(SHOWDOWN)
        shows_no_score_and_saves_none(table, "Wait for the picture")
        table.choose("Enter it as", "Points")
        expect(table.field("Points, with any bonus")).to_have_value("")
        table.choose("Enter it as", "Counts")
        table.press("Save hand")
        table.sees("Wait for the picture")
        table.choose("Enter it as", "Cards")
    table.sees("North scores 14")
    table.save()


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


def test_what_a_picture_leaves_open_is_asked_in_turn_and_in_sight(table):
    table.page.set_viewport_size(PHONE | {"height": 640})
    table.given(preset="oklahoma")
    table.press("Cards")
    server_sees(table, f"{LOW} 8S", KNOCKER, unsure="2D", parted_badly=True)
    question = table.page.locator(".question")
    for words, answer in [
        ("Is this", table.button("Yes")),
        ("Is each card with its owner?", table.button("Yes")),
        ("has 11 cards. Which was thrown?", question.locator("[data-card='8S']")),
        ("Who knocked?", table.radio("Who knocked?", "South")),
    ]:
        expect(question).to_contain_text(words)
        expect(table.button("Save hand")).to_be_hidden()
        table.is_in_sight(question)
        answer.click()
    expect(question).to_contain_text("upcard", ignore_case=True)
    table.is_in_sight(question)
