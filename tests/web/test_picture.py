"""`/v1/hand.png`."""

import io

import pytest
from PIL import Image

import gin_api as gin

HAND = "4H 5H 6H 9C 9D 9S JS QS 3C TD"


def test_any_notation_gives_the_same_picture_which_may_be_cached(client):
    reply = client.get("/v1/hand.png", query_string={"hand": HAND})
    other = client.get("/v1/hand.png?hand=10♦,3c,qs,js&hand=9s+9d+9c+6h+5h+4h&rules=oklahoma")
    assert (reply.mimetype, reply.cache_control.public) == ("image/png", True)
    assert reply.data == other.data == gin.hand_picture(HAND) == gin.analyze(HAND)._repr_png_()


def test_the_picture_shows_the_cards_so_that_the_photo_reader_finds_them():
    seen = gin.read_photo(gin.hand_picture(HAND, width=1200))
    assert {str(card.card) for card in seen.cards} == set(HAND.split())


@pytest.mark.parametrize(
    "hand", ["AS", "AS 2S 3S 5C 5D 5H 7C 8C 9C TC JC", "AS 2S 3S 5C 5D 5H 7C 8C 9C TD"]
)
@pytest.mark.parametrize("width", [240, 2400])
def test_the_cards_lie_within_the_width(hand, width):
    picture = Image.open(io.BytesIO(gin.hand_picture(hand, width=width)))
    edges = (picture.crop((x, 0, x + 2, picture.height)).getcolors() for x in (0, width - 2))
    assert (picture.width, *map(len, edges)) == (width, 1, 1)


@pytest.mark.parametrize(
    "query", ["", "hand=ZZ", "hand=AS,AS", "hand=AS&width=9", "hand=AS&rules=x"]
)
def test_a_bad_address_is_a_problem(client, query):
    reply = client.get(f"/v1/hand.png?{query}")
    assert (reply.status_code, reply.mimetype) == (422, "application/problem+json")
