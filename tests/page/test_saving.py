"""Nothing is lost."""

import json

import pytest

from tests.live import serve
from tests.page.table import DEFENDER, KNOCKER, LAPTOP, Table, coached, counted, expect, game, won


def with_a_service_worker(context, server):
    """On loopback, which a browser trusts as it does https."""
    table = Table(context.new_page())
    table.page.goto(f"{server}/health")
    table.page.evaluate("caches.open(`gin-api ${origin}/ an old release`).then(() => null)")
    table.page.goto(server)
    table.given(won("North", 40))
    table.page.evaluate("""async () => {
        while (!navigator.serviceWorker.controller) await new Promise((x) => setTimeout(x, 20));
    }""")
    [cache] = table.page.evaluate("caches.keys()")
    assert "old release" not in cache
    return table


@pytest.mark.browser
def test_a_game_survives_a_server_restart(table, browser):
    with serve(WEB_CONCURRENCY="1") as first:
        trusted = with_a_service_worker(browser.new_context(), first.url)
        table.visit(first.url)
        table.start()
        table.score("North", 25)
        table.has_line("Points", 25, 0)
    table.score("South", 7)
    table.is_warned("The server did not answer.")
    table.sees("South won 7")
    trusted.page.reload()
    trusted.has_line("Points", 40, 0)
    trusted.page.context.close()

    with serve(port=first.port, WEB_CONCURRENCY="1"):
        table.has_line("Points", 25, 7)  # With no tap.
        table.page.reload()
        table.has_line("Points", 25, 7)


def test_a_new_game_keeps_the_old_one(table):
    table.start()
    table.score("North", 25)
    table.go("Games")
    table.press("New game")
    table.start("East", "West")
    table.go("Games")
    old = table.page.locator("section", has_text="North v South")
    old.get_by_role("button", name="Open").click()
    table.has_line("Points", 25, 0)


@pytest.mark.browser
def test_two_tabs_add_to_the_same_sheet(table):
    table.start()
    other = table.another_tab()
    other.score("South", 7)
    table.has_line("Points", 0, 7)
    table.score("North", 25)
    other.has_line("Points", 25, 7)


@pytest.mark.browser
def test_a_stored_game_that_cannot_be_read_is_left_alone(table):
    table.start()
    key = next(key for key in table.stored() if "/game/" in key)
    table.page.evaluate("key => localStorage.setItem(key, '{\"cut sh')", key)
    table.page.reload()
    table.start()
    table.go("Games")
    table.sees("A game that cannot be opened")
    assert table.stored()[key] == '{"cut sh'


@pytest.mark.browser
def test_full_storage_is_reported_and_the_game_can_still_be_exported(table):
    table.start()
    expect(table.page.get_by_role("alert")).to_be_hidden()
    table.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    table.score("North", 25)
    table.is_warned("This browser is not saving the game.")
    assert '"points": 25' in table.export("JSON")


@pytest.mark.browser
def test_a_hand_is_on_the_sheet_before_a_hung_server_answers(table):
    table.given(won("South", 9))
    with table.server_hangs("score/game"):
        table.score("North", 17)
        table.page.reload()
        expect(table.page.get_by_role("row", name="Not yet scored")).to_contain_text("North won 17")
        table.has_line("Points", 0, 9)
        table.sees("Last known")
        table.sees("Waiting for the server…")
    table.has_line("Points", 17, 9)
    table.does_not_see("Waiting")


@pytest.mark.browser
def test_a_hand_refused_after_it_was_saved_is_marked_and_the_rest_are_scored(table):
    table.given(won("South", 9))
    table.page.route("**/v1/score/hand", lambda route: route.fulfill(status=502))
    table.press("Counts")
    table.field("North’s count").fill("15")
    table.field("South’s count").fill("20")
    table.is_warned("502")
    table.save()
    table.score("North", 5)
    table.is_warned("Hand 2: 15 deadwood is over the limit of 10. The totals leave it out.")
    table.has_line("Points", 5, 9)


@pytest.mark.browser
def test_an_old_failure_does_not_hide_a_refusal(table):
    table.given(preset="oklahoma")
    table.holds_pauses()
    table.page.route("**/v1/score/hand", lambda route: route.fulfill(status=502), times=1)
    table.press("Counts")
    table.select("First upcard", "4 of hearts")
    table.field("North’s count").fill("5")
    table.field("South’s count").fill("20")
    table.is_warned("502")
    table.press("Try again")
    table.is_warned("5 deadwood is over the limit of 4.")


@pytest.mark.browser
def test_a_busy_server_is_waited_for_as_long_as_it_asks(table):
    table.given()
    table.holds_pauses()
    shed = {"status": 503, "headers": {"Retry-After": "8"}}
    table.page.route("**/v1/score/game", lambda route: route.fulfill(**shed), times=1)
    table.score("North", 17)
    table.sees("The server is busy. Trying again…")
    table.sees("Not yet scored")
    assert 8000 <= table.page.evaluate("window.pauses[0].wait") <= 10_000
    table.page.evaluate("window.pauses[0].act()")
    table.has_line("Points", 17, 0)
    table.does_not_see("busy")


@pytest.mark.browser
def test_a_server_that_stays_busy_is_given_up_on(table):
    table.given()
    table.holds_pauses()
    table.page.evaluate("setInterval(() => window.pauses.pop()?.act(), 10)")
    table.page.route("**/v1/score/game", lambda route: route.fulfill(status=503))
    table.score("North", 17)
    table.is_warned("The server is too busy. Nothing is lost.")


@pytest.mark.browser
def test_a_slow_sheet_never_shows_another_games_end(table):
    table.given(won("North", 100))
    table.sees("Game over")
    other = game(won("South", 3), won("South", 4), started="2026-02-01T03:00:00Z")
    table.page.evaluate("text => (localStorage['gin-api/game/1'] = text)", json.dumps(other))
    with table.server_hangs("score/game"):
        table.go("Games")
        table.button("Open").last.click()
        table.sees("South won 4")
        table.does_not_see("Game over")
    table.has_line("Points", 0, 7)


@pytest.mark.browser
def test_a_half_entered_hand_outlasts_a_reload_back_and_a_click_on_the_pad(table):
    table.page.set_viewport_size(LAPTOP)
    table.given(won("South", 9))
    table.press("Cards")
    table.type_cards(KNOCKER)
    table.field("Or type cards").fill("5s 6s")
    table.page.reload()
    expect(table.field("Or type cards")).to_have_value("5s 6s")
    table.page.go_back()
    table.sees("Hand 2 is not saved yet (10 cards).")
    expect(table.button("Save hand")).to_be_hidden()
    table.press("Continue")
    table.edit(1)
    table.press("Cancel")
    table.press("Continue")
    table.type_cards(DEFENDER)
    table.save()
    table.has_line("Points", 14, 9)
    table.does_not_see("not saved yet")


@pytest.mark.browser
def test_a_hand_begun_in_a_tab_that_was_closed_can_be_finished_in_another(table):
    table.given()
    other = table.another_tab()
    other.press("South won")
    other.page.keyboard.type("17")
    table.sees("(17 points)")
    other.page.close()
    table.press("Continue")
    table.save()
    table.has_line("Points", 0, 17)


@pytest.mark.browser
def test_nothing_done_in_one_tab_touches_the_form_in_another(table):
    table.given()
    other = table.another_tab()
    table.enter_showdown()
    other.score("South", 7)
    other.go("Coach")
    other.tap("AS")
    other.given(players=["East", "West"])
    table.page.reload()
    table.sees("Insert hand 1")
    table.save()
    table.has_line("Points", 14, 7)
    other.page.reload()
    other.sees("East won")


@pytest.mark.browser
def test_a_correction_follows_its_hand_when_another_tab_moves_it(table):
    table.given(won("North", 25), counted("South", 4, "North", 20))
    table.edit(2)
    table.field("North’s count").fill("30")
    other = table.another_tab()
    other.edit(1)
    other.press("Remove")
    other.press("Players and rules")
    other.field("Player 1").fill("West")
    other.press("Save changes")
    expect(table.field("West’s count")).to_have_value("30")
    table.save()
    assert table.saved()["hands"] == [counted("South", 4, "West", 30)]


@pytest.mark.browser
def test_a_late_import_leaves_the_form_alone(table):
    table.given()
    table.page.evaluate("""() => {
        const read = FileReader.prototype.readAsText;
        const late = new Promise((resolve) => (window.release = resolve));
        FileReader.prototype.readAsText = function (file) { late.then(() => read.call(this, file)) };
    }""")
    table.import_game(json.dumps(game(players=["East", "West"])))
    table.go("Score")
    table.enter_showdown()
    table.page.evaluate("window.release()")
    table.save()
    table.has_line("Points", 14, 0)
    table.go("Games")
    table.sees("East v West")


def test_an_evening_of_hands_does_not_pile_up_behind_back(table):
    table.given()
    table.score("North", 1)
    table.score("North", 2)
    table.score("North", 3)
    for _ in range(2):
        table.page.go_back()
    table.sees("Import or restore")


def test_a_correction_stays_with_its_hand_when_another_is_just_like_it(table):
    table.given(won("North", 20), won("South", 5), won("North", 20))
    table.edit(3)
    table.field("Points, with any bonus").fill("30")
    table.page.go_back()
    table.edit(3)
    table.press("Insert before")
    table.choose("Who won?", "North")
    table.field("Points, with any bonus").fill("20")
    table.save()
    table.sees("A change to hand 4 is not saved yet")
    table.press("Continue")
    table.save()
    assert [hand["points"] for hand in table.saved()["hands"]] == [20, 5, 20, 30]


@pytest.mark.parametrize("finished_first", [0, 1])
def test_hands_that_are_left_and_continued_keep_their_order(table, finished_first):
    table.given(won("North", 90), won("South", 90))
    for winner in ("North", "South"):
        table.press(f"{winner} won")
        table.page.keyboard.type("15")
        table.page.go_back()
    table.button("Continue").nth(finished_first).click()
    table.save()
    table.press("Continue")
    table.save()
    table.sees("North wins")


def test_an_unsaved_showdown_keeps_its_own_turns_when_the_coach_deals_again(table):
    played = coached("me pile QD, opponent stock")
    played["history"][-1]["knock"] = True
    table.given(coach=coached("me pile QD"))
    table.go("Coach")
    table.press("Knocked")
    table.sees("North · 10")
    table.go("Coach")
    table.press("Deal again")
    table.type_cards(f"{DEFENDER} AS")
    table.go("Score")
    table.press("Continue")
    table.choose("Enter it as", "Points")
    table.choose("Who won?", "South")
    table.field("Points, with any bonus").fill("9")
    table.save()
    saved = table.saved()
    assert (saved["hands"][0]["coached"], saved["coach"]["first_upcard"]) == (played, "AS")


@pytest.mark.browser
def test_once_loaded_every_screen_outlasts_the_server(table):
    table.is_loaded()
    table.holds_pauses()
    with table.server_away():
        table.start(rules="Oklahoma")
        table.score("North", 25)
        table.sees("Not yet scored")
        for tab, words in [("Practice", "plays as"), ("Check", "upcard"), ("Coach", "to go")]:
            table.go(tab)
            table.sees(words)
        pips = table.page.locator(".deck .pip").evaluate_all(
            "pips => pips.map((pip) => getComputedStyle(pip).maskImage)"
        )
        assert len(set(pips)) == 4
        assert all(pip.startswith('url("data:') for pip in pips)
        table.go("Score")
        table.is_warned("The server did not answer.")
    table.end_pauses()
    table.has_line("Points", 25, 0)


@pytest.mark.browser
def test_the_presets_are_kept_for_a_page_that_loads_while_the_api_is_away(table):
    table.is_loaded()
    table.page.route("**/v1/*", lambda route: route.abort())
    table.page.reload()
    table.start(rules="Modern")
    assert table.saved()["rules"]["big_gin_bonus"] == 31
