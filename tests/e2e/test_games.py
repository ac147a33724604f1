import subprocess

import pytest
from driver import cli, has_state, is_over, run, wait_for


def is_throw_due(position, banking=False):
    _, _, held, owed = position.split()
    return held == "-" or (banking and owed != "0")


@pytest.mark.parametrize("rules", ["classic", "exact", "nyout", "family", "nyout,teams=yes"])
def test_a_whole_game_by_keyboard(app, rules):
    app.start("--rules", rules, "--seed", 7)
    position, count = app.position(), 0
    while not is_over(position):
        throws = is_throw_due(position, banking=rules == "family")
        app.key(*(["space"] if throws else ["Right"] * (count % 3) + ["Return"]))
        count += 1
        app.wait_for_events(count)
        before, position = position, app.position()
        assert position in cli("next", stdin=f"{rules} {before}").split(" | ")

    app.see("wins!")
    app.press("Play Again")
    app.wait_for_events(0)


@pytest.mark.parametrize(
    "rules, position, words, after",
    [
        ("exact", "5/y 1 gae 0", "Take the shortcut", "22/y 2 - 1"),
        ("exact", "5/y 1 gae 0", "Straight on", "7/y 2 - 1"),
        ("nyout,shortcuts=optional", "15/y 1 do 0", "Turn inwards", "25/y 2 - 1"),
        ("nyout", "y,2/y,y 1 gae 0", "Hitch up", "2+2/y,y 2 - 1"),
        ("nyout", "y,2/y,y 1 gae 0", "Stay apart", "2,2/y,y 2 - 1"),
        ("nyout", "2+2,2/y,y,y 1 do 0", "Move 1", "2+2,3/y,y,y 2 - 1"),
        ("family", "y/y 1 do,mo 0", "with Mo", "5/y 1 do 0"),
    ],
)
def test_every_decision_has_a_card(app, rules, position, words, after):
    app.give_game(position, rules)
    app.start()
    app.card(words).do_action(0)
    app.wait_for_events(1)
    assert app.position() == after


def test_undo_and_redo_never_change_a_throw(app):
    app.start("--rules", "classic", "--seed", 5)
    assert not has_state(app.button("Undo"), "SENSITIVE")
    app.key("space", "Return", "space")
    app.wait_for_events(3)
    events = app.events()

    for keys in (["ctrl+shift+z"], ["Return", "space"]):
        app.key("ctrl+z")
        app.wait_for_events(1)
        app.key(*keys)
        app.wait_for_events(3)
        assert app.events() == events


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["--rules", "chess"], "Unknown word “chess”"),
        (["--lesson", "flying"], "Unknown word “flying”"),
        (["--language", "fr"], "Unknown word “fr”"),
        (["--seed", "x"], "not a seed"),
        ([], "no display"),
    ],
)
def test_a_start_that_cannot_work_says_why(app, arguments, message):
    environment = {**app.environment, "DISPLAY": ""}
    done = subprocess.run([app.program, *arguments], env=environment, capture_output=True)
    assert done.returncode in (1, 2) and message in done.stderr.decode()


@pytest.mark.parametrize("sticks", ["app", "real"])
def test_a_whole_game_with_a_presenters_two_keys(app, sticks):
    app.give_game("18,27/19,28 1 - 1", "family", more=f"sticks {sticks}\nseed 3\n")
    app.start()
    while not is_over(app.position()):
        count = len(app.events())
        # Page Up between them, or the second would be taken for a doubled press.
        app.key("Prior", "Prior", "Next")
        wait_for(lambda: len(app.events()) > count or app.key("Next"), "the key to count")
    app.see("wins!")


def let_go_and_quit(app):
    """The held key repeats while the window settles."""
    app.card("1: New piece")
    for _ in range(3):
        app.screenshot(app.home / "steady.png")
    run("xdotool", "keyup", "1")
    app.quit()


def test_a_doubled_or_held_key_throws_but_does_not_move(app):
    app.give_game("y,y/y,y 1 - 1", more="sticks real\n")
    app.start()
    app.key("1", "1")
    app.card("1: New piece")
    app.wait_for_events(1)
    app.key("ctrl+z")
    app.wait_for_events(0)
    run("xdotool", "keydown", "1")
    let_go_and_quit(app)
    assert app.events() == ["throw do"]


def test_a_held_key_stays_held_when_the_focus_goes_and_comes_back(app):
    app.give_game("y,y/y,y 1 - 1", more="sticks real\n")
    app.start()
    run("xdotool", "keydown", "1")
    app.card("1: New piece")
    app.activate("win.show", "statistics")
    app.wait_until_gone("1: New piece")
    app.activate("win.show", "game")
    let_go_and_quit(app)
    assert app.events() == ["throw do"]
