import subprocess

import pytest
from driver import cli, has_state, is_over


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
    "rules, position, buttons, after",
    [
        ("exact", "5/y 1 gae 0", ["Take Shortcut"], "22/y 2 - 1"),
        ("exact", "5/y 1 gae 0", ["Straight On"], "7/y 2 - 1"),
        ("nyout,shortcuts=optional", "15/y 1 do 0", ["Turn Inwards"], "25/y 2 - 1"),
        ("nyout", "y,2/y,y 1 gae 0", ["Hitch"], "2+2/y,y 2 - 1"),
        ("nyout", "y,2/y,y 1 gae 0", ["Stay Apart"], "2,2/y,y 2 - 1"),
        ("nyout", "2+2,2/y,y,y 1 do 0", ["Move 1"], "2+2,3/y,y,y 2 - 1"),
        ("family", "y/y 1 do,mo 0", ["Mo", "Red: 1 in the yard, 0 home."], "5/y 1 do 0"),
    ],
)
def test_every_decision_has_a_button(app, rules, position, buttons, after):
    app.give_game(position, rules)
    app.start()
    for button in buttons:
        app.click(button)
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
