"""Each note against its position, worked out again by naive code."""

from collections import Counter
from itertools import combinations

from gin_api import advise, card_names
from gin_api.game.cards.bits import NAMES
from tests import naive, positions

DECK = set(NAMES.values())


def expected_notes(asked, reply, score, others_known):
    hand, rules, best = card_names(asked["hand"]), asked["rules"], reply["best"]
    takes = [option["card"] for option in reply["options"] if option["action"] == "take"]
    on_offer = takes or (reply["pile"][-1:] if len(hand) == 10 and reply["stock"] == 2 else [])
    to_be_had = {*hand, *reply["opponent"]["cards"], *on_offer}
    theirs = {*reply["opponent"]["cards"], *reply["opponent"]["known"]}
    useless = [x for x in hand if not can_meld(x, to_be_had)]
    if dead := [x for x in useless if not can_meld(x, theirs | others_known)]:
        yield {"code": "dead_cards", "cards": dead}
    said = [best["card"]] * (best["why"]["code"] == "useless")
    if wanted := [x for x in useless if x not in dead + said]:
        yield {"code": "useless_cards", "cards": wanted}
    if not reply["knock_limit"]:
        yield {"code": "gin_only"}
    if best["action"] == "discard" and best["danger"] >= 0.4 and "danger" not in best["why"]:
        yield from [{"code": "risky_discard", "danger": best["danger"]}] * (best["margin"] > 0)
    for rank in {card[0] for card in hand}:
        left = sorted(card for card in to_be_had if card[0] == rank)
        layouts = [
            x
            for x in naive.whole_layouts(hand)
            if naive.points(naive.loose(hand, x)) == naive.deadwood(hand)
        ]
        if len(left) == 2 and all(set(left) <= set(naive.loose(hand, x)) for x in layouts):
            yield {"code": "dead_pair", "cards": left}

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
    throws = [x for x in reply["options"] if x["action"] == "discard"]
    if best["action"] == "discard" and reply["knock_limit"] and best["margin"]:
        least = min(throws, key=lambda option: option["deadwood"])
        told = least["card"] == best["why"].get("other")
        if least["deadwood"] < best["deadwood"] and least["why"]["code"] != "level" and not told:
            yield {"code": "obvious_move", "card": least["card"], "why": least["why"]}

    limit, most = rules.for_hand(asked.get("first_upcard"))[:2]
    thrown = (
        {x["card"] for x in reply["options"]}
        if len(hand) == 11
        else {*hand, *takes * rules.throw_back}
    )
    kept = [{*hand, *takes} - {card} for card in thrown if len({*hand, *takes}) == 11]
    counts = [
        naive.points(naive.loose(x, melds))
        for x in kept
        for melds in naive.layouts(x)
        if naive.may_knock(x, melds, limit, most)
    ]
    knocks = (best["then"] or best)["action"] in ("knock", "gin", "big_gin")
    if counts and not knocks and (best["card"] or min(counts) <= best["deadwood"]):
        yield {"code": "knock_declined"}
    if any(
        naive.is_meld([*x["cards"], y]) for x in best["melds"] or () for y in best["deadwood_cards"]
    ):
        yield {"code": "blocks_layoffs"}


def can_meld(card, cards):
    near = [other for other in cards - {card} if other[0] == card[0] or other[1] == card[1]]
    return any(naive.is_meld([card, *two]) for two in combinations(near, 2))


def test_every_note_that_applies_is_there_and_no_other():
    seen = Counter()
    views = []
    for number in range(12):
        positions.play(number, lambda deal, _move: views.append(deal.view()))
    for view in views:
        asked, known = view.advice_request(), [x for seat, x in view.known.items() if seat != "me"]
        score = {"me": 40, "opponent": asked["rules"].target - 45}
        reply = advise(**asked, score=score, effort="quick").to_dict()
        expected = [*expected_notes(asked, reply, score, {str(y) for x in known for y in x})]
        assert sorted(x["code"] for x in reply["notes"]) == sorted(x["code"] for x in expected), (
            asked
        )
        for wanted in expected:
            assert any(wanted.items() <= note.items() for note in reply["notes"]), wanted
        assert not any(reply["best"]["reason"][1:] in note["text"] for note in reply["notes"])
        seen.update(note["code"] for note in expected)
    assert len(seen) >= 7


def test_a_king_that_can_meld_no_way_is_dead(ask):
    reply = ask("advice", hand="4H 5H 6H TC TD 8S 7C 5C 2H QD KD", discards="KC KH JD")
    assert reply["notes"][-1] == {
        "code": "dead_cards",
        "text": "KD is dead: nobody can meld it.",
        "cards": ["KD"],
    }


def test_the_card_on_offer_is_not_buried(ask):
    def codes(discards):
        notes = ask("advice", hand="JC JD 4H 5H 6H 8S 8D 2C 3C 7S", discards=discards)["notes"]
        return [note["code"] for note in notes]

    assert "dead_pair" in codes("JH JS 9C")
    assert "dead_pair" not in codes("JH 9C JS")


def test_a_card_that_feeds_them_is_useless_and_not_dead(ask):
    seen = {"discards": "QD 3S", "opponent_took": "KC KH"}
    notes = ask("advice", hand="4H 5H 6H TC TD 8S 7C 5C 2H 9D KD", **seen)["notes"]
    assert [x["cards"] for x in notes if x["code"].endswith("_cards")] == [["KD"]]
    assert "dead" not in str(notes)


def test_a_hand_that_must_go_gin_says_so(ask):
    seen = {"discards": "AD QC", "rules": "oklahoma", "first_upcard": "AD"}
    reply = ask("advice", hand="4H 5H 6H 9C 9D 9S JS QS KS AC 8D", **seen)
    assert (reply["knock_limit"], reply["notes"][0]["code"]) == (0, "gin_only")
