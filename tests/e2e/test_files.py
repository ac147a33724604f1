"""Recent Games, and games in files of the player's own."""

import itertools
import select
import subprocess

import pytest
from driver import BUILD, SAMPLES, run, wait_for

NAME = "<b>& %s;= 🐴"


def test_recent_games_resume_play_back_and_delete(app):
    app.give_sample("nyout-teams.yut", "data/yutnori/games/old.yut")
    app.give_sample("classic-finished.yut")
    app.start()
    app.click("Statistics")
    app.see("Won 1 of 1 game")
    app.key("Escape")
    app.click("Recent Games")
    app.see("Classic · 할머니 won")
    app.press("Resume")
    app.see("Blue 2, throw the sticks")

    app.activate("win.show", "recent")
    finished = wait_for(lambda: list(app.matching("Play Back", "push button"))[1:], "the list")[0]
    finished.do_action(0)
    app.see("Blue threw")
    app.key("ctrl+Right", "ctrl+Right")
    app.click(app.find("Blue threw", "list item", whole=False))
    wait_for(lambda: "할머니: 3 in the yard" in app.find("Board").get_description(), "the position")

    app.key("Escape")
    app.press("Delete")
    app.see("Delete Game?")
    dialog = app.nodes(app.root.get_child_at_index(1))
    next(node for node in dialog if node.get_name().endswith("Delete")).do_action(0)
    wait_for(lambda: not app.save.exists(), "the game to go")
    app.activate("win.back")
    app.button("Play a Game")
    assert len(list(app.data.glob("games/*.yut"))) == 2
    assert (app.data / "games/old.yut").read_text() == (SAMPLES / "nyout-teams.yut").read_text()


def test_an_untidy_file_opens_and_names_stay_text(app):
    text = (SAMPLES / "family-four-sides.yut").read_text("utf-8")
    path = app.home / "설날 게임.yut"
    path.write_bytes(("\ufeff" + text.replace("\n", "  \r\n\r\n")).encode())
    app.start(path, LC_ALL="C.UTF-8")
    app.see(f"{NAME}, choose a piece to move")
    wait_for(app.save.exists, "the save")
    assert app.save.read_text("utf-8") == text
    app.key("ctrl+l")
    app.see(f"{NAME} threw Geol.")
    app.activate("win.show", "recent")
    app.see(f"{NAME} · Blue")


def test_a_very_long_name_keeps_the_window_narrow(app):
    app.configure("window-size=(360, 600)")
    app.give_game("y/y 1 - 1", players=["person " + "W" * 5000] * 2, more="throw mo\n")
    app.start()
    for action, page in [("win.show", "game"), ("win.review", None), ("win.show", "recent")]:
        app.activate(action, page)
        app.see("WWW")
        assert app.size()[0] <= 360


@pytest.mark.parametrize(
    "text, message",
    [
        ("yutnori 3\n", "Line 1: The game was saved by a newer version"),
        (
            "yutnori 1\nrules classic\nplayer person\nplayer person\nmove do y 1\n",
            "Line 5: A throw",
        ),
        ("#" * (2**20 + 1), "larger than 1 MiB"),
    ],
    ids=["newer", "illegal", "large"],
)
def test_a_bad_file_is_named_and_nothing_is_lost(app, text, message):
    path = app.write("bad.yut", text)
    saved = app.give_sample("nyout-teams.yut").read_text()
    app.start(path)
    app.see(message)
    assert (path.read_text(), app.save.read_text()) == (text, saved)


def test_save_as_and_open(app):
    def type_path(shortcut, title):
        app.key(shortcut)
        app.wait_for_dialog()
        app.key(*(["ctrl+a"] if title == "Save Game" else ["ctrl+l"]))
        wait_for(lambda: app.focused().get_role_name() == "text", "the entry")
        assert app.focused().set_text_contents(str(copy))
        wait_for(lambda: app.key("Return") or not app.shows(title), "the dialog to close")

    copy = app.home / "copy.yut"
    saved = app.give_sample("nyout-teams.yut").read_text()
    app.start()
    type_path("ctrl+s", "Save Game")
    app.see("Game saved")
    assert copy.read_text() == saved

    app.give_sample("real-sticks.yut", copy)
    type_path("ctrl+o", "Open Game")
    app.see("민준")


def test_a_dropped_file_opens(app):
    app.start()
    app.resize(600, 600)
    sample = SAMPLES / "real-sticks.yut"
    command = [BUILD / "tests/e2e/drag-source", sample]
    places = itertools.cycle(["890 200", "860 200", "300 200", "310 200", "320 200", "330 200"])

    def drag_on():
        run("xdotool", "mousemove", *(place := next(places)).split())
        return place == "330 200" and select.select([source.stdout], [], [], 0.1)[0]

    with subprocess.Popen(command, env=app.environment, stdout=subprocess.PIPE) as source:
        try:
            window = run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Drag$").strip()
            run("xdotool", "windowmove", "--sync", window, 800, 100)
            run("xdotool", "mousemove", "--window", window, 100, 100, "mousedown", 1)
            wait_for(drag_on, "the window to accept the file")
            run("xdotool", "mouseup", 1)
            app.see("민준")
        finally:
            source.kill()
    # It is the computer's turn, so the save may already go on from there.
    app.quit()
    assert app.save.read_text().startswith(sample.read_text().removesuffix("end\n"))
