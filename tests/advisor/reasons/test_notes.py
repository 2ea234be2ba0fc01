"""Each note against its position, worked out again by naive code."""

from collections import Counter
from itertools import combinations

from gin_api import advise, card_names
from gin_api.game.cards.bits import NAMES
from tests import naive, positions

DECK = set(NAMES.values())


def expected_notes(asked, reply, score):
    hand, rules, best = card_names(asked["hand"]), asked["rules"], reply["best"]
    takes = [option["card"] for option in reply["options"] if option["action"] == "take"]
    on_offer = takes or (reply["pile"][-1:] if len(hand) == 10 and reply["stock"] == 2 else [])
    to_be_had = {*hand, *reply["opponent"]["cards"], *on_offer}
    dead = [
        x
        for x in hand
        if not any(naive.is_meld([x, *two]) for two in combinations(near(x, to_be_had), 2))
    ]
    if dead:
        yield {"code": "dead_cards", "cards": dead}
    for rank in {card[0] for card in hand}:
        left = sorted(card for card in to_be_had if card[0] == rank)
        layouts = [
            x
            for x in naive.whole_layouts(hand)
            if naive.points(naive.loose(hand, x)) == naive.deadwood(hand)
        ]
        if len(left) == 2 and all(set(left) <= set(naive.loose(hand, x)) for x in layouts):
            yield {"code": "dead_pair", "cards": left}

    least = min(reply["options"], key=lambda option: option["deadwood"])
    if asked["player_count"] == 2:
        times = rules.multiplier(asked.get("first_upcard"))
        safe = [
            x for x in range(99) if score["opponent"] + times * (x + rules.gin_bonus) < rules.target
        ]
        now = (
            naive.deadwood(hand)
            if len(hand) == 10
            else min(naive.deadwood(set(hand) - {x["card"]}) for x in reply["options"])
        )
        if safe and now > safe[-1]:
            yield {"code": "safe_count", "count": safe[-1], "deadwood": now}
    if least["cost"] >= 0.5:
        yield {
            "code": "obvious_move",
            **{key: least[key] for key in ("action", "card", "cost", "why")},
        }

    limit, most = rules.for_hand(asked.get("first_upcard"))[:2]
    thrown = (
        {x["card"] for x in reply["options"]}
        if len(hand) == 11
        else {*hand, *takes * rules.throw_back}
    )
    kept = [{*hand, *takes} - {card} for card in thrown if len({*hand, *takes}) == 11]
    can_knock = any(
        naive.may_knock(x, melds, limit, most) for x in kept for melds in naive.layouts(x)
    )
    if can_knock and (best["then"] or best)["action"] not in ("knock", "gin", "big_gin"):
        yield {"code": "knock_declined"}


def near(card, cards):
    return [other for other in cards - {card} if other[0] == card[0] or other[1] == card[1]]


def test_every_note_that_applies_is_there_and_no_other():
    seen = Counter()
    for asked in positions.requests(12):
        score = {"me": 40, "opponent": asked["rules"].target - 45}
        reply = advise(**asked, score=score, effort="quick").to_dict()
        expected = [*expected_notes(asked, reply, score)]
        assert sorted(x["code"] for x in reply["notes"]) == sorted(x["code"] for x in expected), (
            asked
        )
        for wanted in expected:
            assert any(wanted.items() <= note.items() for note in reply["notes"]), wanted
        seen.update(note["code"] for note in expected)
    assert len(seen) == 5


def test_a_king_that_can_meld_no_way_is_dead(ask):
    reply = ask("advice", hand="4H 5H 6H TC TD 8S 7C 5C 2H QD KD", discards="KC KH JD")
    assert reply["notes"][-1] == {
        "code": "dead_cards",
        "text": "KD is dead: every meld with it needs a card that is gone.",
        "cards": ["KD"],
    }


def test_the_card_on_offer_is_not_buried(ask):
    def codes(discards):
        notes = ask("advice", hand="JC JD 4H 5H 6H 8S 8D 2C 3C 7S", discards=discards)["notes"]
        return [note["code"] for note in notes]

    assert "dead_pair" in codes("JH JS 9C")
    assert "dead_pair" not in codes("JH 9C JS")
