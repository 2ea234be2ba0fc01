"""Correcting a coached hand."""

import re

import pytest

from tests.page.table import DEAL, turns

PLAYED = "me pile QD, opponent stock 7C, me stock 5S JH, opponent pile 8H"


def open_turn(table, number):
    table.page.locator(".turns").get_by_role("button", name=re.compile(f"^{number} ")).click()


def ends_as(table, history, deal=DEAL):
    """The hand is playable again, and has lost nothing else."""
    table.sees("Drew from the stock?")
    hand = table.saved()["coach"]
    assert (hand["history"], sorted(hand["deal"])) == (turns(history), sorted(deal.split()))


def test_a_wrong_dealt_card_is_replaced_from_the_tap_that_finds_it(table):
    table.coaching(PLAYED)
    table.tap("AC")
    table.sees("is in your hand")
    table.sees("It was dealt to you.")
    table.press("Mend the deal")
    table.tap("AS")
    table.press("Done")
    ends_as(table, PLAYED, DEAL.replace("AC", "AS"))


def test_a_wrong_discard_is_replaced_from_the_tap_that_finds_it(table):
    table.coaching(PLAYED)
    table.tap("7C")
    table.sees("South threw it on turn 2.")
    table.press("Mend turn 2")
    table.tap("7S")
    table.press("Done")
    ends_as(table, PLAYED.replace("7C", "7S"))


@pytest.mark.browser
def test_the_deal_and_the_upcard_are_mended_from_the_list(table):
    table.coaching(PLAYED)
    open_turn(table, "Deal")
    table.tap("9D 9H 2S 2H")
    table.press("Done")
    ends_as(table, PLAYED, DEAL.replace("2S", "2H"))
    assert table.in_hand("9H").is_visible()


@pytest.mark.parametrize(("turn", "button"), [(2, "Insert after"), (3, "Insert before")])
def test_a_missed_round_is_inserted_with_a_discard_that_was_not_seen(table, turn, button):
    table.coaching(PLAYED)
    open_turn(table, turn)
    table.press(button)
    table.tap("6D 6D")
    table.press("Next turn")
    table.field("Discard not seen").check()
    table.press("Done")
    ends_as(table, PLAYED.replace("7C,", "7C, me stock 6D 6D, opponent stock unseen,"))


def test_where_one_turn_is_missing_only_that_is_inserted(table):
    table.coaching(PLAYED.replace("opponent stock 7C, ", ""))
    table.press("Mend it")
    table.press("Insert before")
    table.tap("7C")
    table.press("Done")
    ends_as(table, PLAYED)


def test_a_tap_too_many_on_the_deal_is_answered(table):
    table.coaching(PLAYED)
    open_turn(table, "Deal")
    table.tap("9H")
    table.sees("The deal is full")


def test_turns_are_removed_and_the_removal_can_be_undone(table):
    table.coaching(PLAYED)
    open_turn(table, 2)
    table.press("Remove")
    table.is_warned("Turn 2 (North): The next to play here is the opponent, not you.")
    table.press("Mend it")
    table.press("Remove")
    ends_as(table, "me pile QD, opponent pile 8H")
    for _ in range(2):
        table.press("Undo removing turn 2")
    ends_as(table, PLAYED)


def test_play_goes_on_past_a_discard_that_was_missed(table):
    table.coaching("me pile QD")
    table.press("Missed it")
    table.sees("Advice comes back")
    table.tap("AS")
    table.throw("JH")
    table.tap("8H")
    table.sees("Every option")
    ends_as(table, "me pile QD, opponent stock unseen, me stock AS JH, opponent stock 8H")


def test_a_third_player_is_named_in_a_refusal(table):
    table.coaching("me pile QD, opponent2 stock 7C", seats=("North", "South", "East"))
    table.is_warned("not East.")


@pytest.mark.browser
@pytest.mark.parametrize("history", ["me stock 5S QD", "me stock 5S QD, opponent stock 7C"])
def test_a_turns_editor_fits_a_small_phone(table, history):
    table.page.set_viewport_size({"width": 360, "height": 640})
    table.coaching(history)
    table.page.locator("button.turn").last.click()
    for part in (".brief", ".deck", ".ticks"):
        table.is_in_sight(table.page.locator(part).first)
