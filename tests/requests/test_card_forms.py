"""Every form of card on every route, and the batch's reader against the single hand's."""

import gc
import json
import random
import re
from dataclasses import astuple

import pytest

from gin_api import InvalidInputError, analyze, card_names, parse_cards
from gin_api.web.examples import EXAMPLES
from tests import naive

CARD = "[2-9TJQKA][CDHS]"
FORMS = {
    "integer": lambda card: 13 * "CHSD".index(card[1]) + naive.RANKS.index(card[0]),
    "object": lambda card: {"rank": card[0], "suit": card[1], "image": "x.png"},
    "pair": lambda card: [card[0], card[1]],
    "file name": lambda card: f"{card.replace('T', '0')}.png",
}
PIECES = [
    *"A27TK01SHdc  ,;-:_.|[]'♥♠🂺🃏㌖Ⅷ\ufe0f\ud800\0",
    "10",
    "ten",
    " of ",
    "hearts",
    "AS",
    "7s",
    "Dealt: ",
]


def rewritten(value, form, key=None):
    """A request with each plain card in another form."""
    if isinstance(value, dict):
        return {key: rewritten(inner, form, key) for key, inner in value.items()}
    is_group = key in ("discards", "opponent_took", "layoffs") or " " in str(value)
    if is_group and isinstance(value, str) and re.fullmatch(f"{CARD}( {CARD})*", value):
        value = value.split()
    if isinstance(value, list):
        return [rewritten(inner, form) for inner in value]
    return form(value) if isinstance(value, str) and re.fullmatch(CARD, value) else value


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("route", EXAMPLES)
def test_every_route_takes_every_form_at_any_depth(client, route, form):
    examples = [example for example in EXAMPLES[route].values() if "numbering" not in example]
    bodies = [rewritten(example, FORMS[form]) for example in examples]
    assert bodies != examples
    for example, body in zip(examples, bodies, strict=True):
        reply = client.post(route, json=body | {"numbering": "eaai"})
        assert (reply.status_code, reply.json) == (200, client.post(route, json=example).json)


def test_a_numbering_is_named_and_lasts_for_one_request(ask, refused):
    assert ask("analyze", hand=[0], numbering=" RLCard")["hand"] == ["AS"]
    [fault] = refused("analyze", hand=[0])
    assert (fault[:2], "numbering" in fault[2]) == (("#/hand/0", "invalid_card"), True)
    [fault] = refused("analyze", hand=[0], numbering="open_spiel")
    assert (fault[0], fault[2].endswith('"openspiel".')) == ("#/numbering", True)


def random_item(luck):
    card = luck.choice(naive.DECK[:20])
    odd = [
        None,
        True,
        1,
        1.0,
        0,
        52,
        10**30,
        "",
        "x" * 41,
        [],
        {},
        "1H",
        "3S-7S",
        "AS KS",
        "2",
        "c",
    ]
    return luck.choice(
        [
            *(form(card) for form in FORMS.values()),
            card,
            luck.choice(odd),
            [luck.choice([*odd, "7"]), luck.choice([*odd, "s"])],
            {key: luck.choice([*odd, card]) for key in luck.sample(["code", "rank", "suit"], 2)},
            {"code": card, "value": luck.choice([card[0], 2, None])},
        ]
    )


@pytest.mark.parametrize("kinds", [(str,), (int,), (dict,), (list,), (object,)])
def test_a_batch_reads_each_hand_as_it_is_read_alone(ask, kinds):
    luck = random.Random(str(kinds))
    items = [item for _ in range(3000) if isinstance(item := random_item(luck), kinds)]
    hands = [None, 7, {}, "", "AS " * 12, "AS " * 24, " " * 2081, "x" + " AS" * 12]
    hands += [luck.choices(items, k=luck.choice([0, 1, 2, 3, 11, 12])) for _ in range(1500)]
    hands += ["".join(luck.choices(PIECES, k=luck.randint(1, 7))) for _ in range(1500)]
    results = ask("analyze/batch", hands=hands, numbering="eaai")["results"]
    assert results == [alone(hand, place, "eaai") for place, hand in enumerate(hands)]
    assert 100 < sum("error" in result for result in results) < len(hands) - 100


def alone(hand, place, numbering):
    """A batch's result for one hand, from `analyze`."""
    try:
        found = analyze(hand if hand is not None else 0, numbering=numbering).to_dict()
    except InvalidInputError as error:
        (_, *path), code, detail = astuple(error.faults[0])
        pointer = "/".join(map(str, ["#/hands", place, *path]))
        detail = detail.replace("not 0.", "not null.") if hand is None else detail
        return {"error": {"pointer": pointer, "code": code, "detail": detail}}
    return {key: found[key] for key in ("melds", "deadwood_cards", "deadwood", "can_knock", "gin")}


@pytest.mark.parametrize("form", [str, str.lower, FORMS["integer"]])
@pytest.mark.parametrize("odd", [None, True, 1.0])
def test_the_quick_way_through_a_batch_finds_the_same(ask, form, odd):
    luck = random.Random(3)
    hands = [[*map(form, luck.choices(naive.DECK, k=luck.randint(0, 13)))] for _ in range(300)]
    hands += [[odd]] if odd else []
    results = ask("analyze/batch", hands=hands, numbering="eaai")["results"]
    assert results == [alone(hand, place, "eaai") for place, hand in enumerate(hands)]


def test_any_hand_survives_being_written_with_any_divider():
    luck = random.Random(2)
    for divider in ("", " ", ", ", "-", " - ", "|", "/", "_", "\n", " and ", "', '"):
        for _ in range(100):
            hand = luck.sample(naive.DECK, luck.randint(3, 11))
            assert set(card_names(parse_cards(divider.join(hand)))) == set(hand)


@pytest.mark.parametrize("padding", [0, 5000])
@pytest.mark.parametrize("more", ["", r', "note": "\u003a"'])
def test_a_card_that_repeats_a_key_is_refused_in_a_body_of_any_size(client, padding, more):
    hands = '"AS", ' * padding + '[{"code": "AS", "code": "KS"' + more + "}]"
    reply = client.post("/v1/analyze/batch", data=f'{{"hands": [{hands}]}}')
    assert reply.json["results"][-1]["error"] == {
        "pointer": f"#/hands/{padding}/0",
        "code": "invalid_card",
        "detail": 'This card gives "code" twice.',
    }


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("analyze/batch", {"hands": ["㌖" * 68, ["AS", "AS"], [{}], None] * 50}),
        ("analyze", {"hand": "㌖" * 68, "rules": {"tie": 1}, "x": 1}),
        ("score/hand", {"knocker": {"deadwood": 50}, "defenders": [{"deadwood": 1}]}),
        ("score/game", {"players": ["N", "S"], "hands": [{"knocker": {"hand": "x"}}]}),
    ],
)
def test_a_refusal_leaves_no_exception_in_a_cycle(client, route, body):
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        assert "error" in client.post(f"/v1/{route}", data=json.dumps(body)).text
        gc.collect()
        assert [found for found in gc.garbage if isinstance(found, BaseException)] == []
    finally:
        gc.set_debug(0)
        gc.garbage.clear()


@pytest.mark.parametrize(
    "hand",
    [["AC,", "C"], ["A", "C2C"], ["AC,2C", ""], ["", "AC2C"], ["AC", "ac"], ["KS"] * 11, ["AC", "é"], []],
)  # fmt: skip
def test_among_two_letter_codes_a_bad_hand_is_found_and_spoils_no_other(ask, hand):
    good = ["KS", "QS", "JS", "2C"]
    first, bad, last = ask("analyze/batch", hands=[good, hand, good])["results"]
    assert (first["deadwood_cards"], "error" in bad, last) == (["2C"], True, first)
