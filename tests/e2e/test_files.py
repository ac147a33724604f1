"""Recent Games, and games in files of the player's own."""

import itertools
import select
import subprocess

import pytest
from driver import BUILD, FAULTS, SAMPLES, run, wait_for


def after_format(text):
    """The app writes its newest format, whichever it read."""
    return text.split("\n", 1)[1]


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
    app.see_turn("Blue 2")

    app.activate("win.show", "recent")
    finished = wait_for(lambda: list(app.matching("Play Back", "push button"))[1:], "the list")[0]
    finished.do_action(0)
    app.see("Blue threw")
    app.key("ctrl+Right", "ctrl+Right")
    app.click(app.find("Blue threw", "list item", whole=False))
    wait_for(lambda: "할머니: 3 waiting" in app.find("Board").get_description(), "the position")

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


@pytest.mark.parametrize("opened", ["another", "the same"])
def test_delete_removes_the_game_that_it_named(app, opened):
    named = app.give_sample("nyout-teams.yut").read_text()
    other = app.give_sample("family-four-sides.yut", "other.yut")
    app.start()
    app.activate("win.show", "recent")
    app.press("Delete")
    app.see("Delete Game?")
    run(app.program, other if opened == "another" else app.save, env=app.environment)
    app.find("Board")
    dialog = app.nodes(app.root.get_child_at_index(1))
    next(node for node in dialog if node.get_name().endswith("Delete")).do_action(0)
    app.wait_until_gone("Delete Game?")
    app.see("1: " if opened == "another" else "Play a Game")
    app.quit()
    left = [after_format(path.read_text()) for path in app.data.glob("**/*.yut")]
    assert after_format(named) not in left
    assert left == [after_format(other.read_text())] * (opened == "another")


def test_an_untidy_file_opens_and_names_stay_text(app):
    text = (SAMPLES / "family-four-sides.yut").read_text("utf-8")
    path = app.home / "설날 게임.yut"
    path.write_bytes(("\ufeff" + text.replace("\n", "  \r\n\r\n")).encode())
    app.start(path, LC_ALL="C.UTF-8")
    app.card("1: ")
    wait_for(app.save.exists, "the save")
    assert after_format(app.save.read_text("utf-8")) == after_format(text)
    app.key("ctrl+l")
    app.see(f"{NAME} threw Geol.")
    app.activate("win.show", "recent")
    app.see(f"{NAME} · Blue")


def test_games_in_another_encoding_are_listed_with_advice_and_left_alone(app):
    originals = {name: (FAULTS / name).read_bytes() for name in ["cp949.yut", "latin-1.yut"]}
    (app.data / "games").mkdir(parents=True)
    for name, data in originals.items():
        (app.data / "games" / name).write_bytes(data)
    app.start("--rules", "classic")
    app.activate("win.show", "recent")
    app.see("cp949.yut")
    app.see("Line 4: The text is not UTF-8. Save it as UTF-8")
    app.quit()
    assert {path.name: path.read_bytes() for path in app.data.glob("games/*")} == originals


def test_a_file_of_ones_own_in_the_games_folder_is_left_alone(app):
    text = (FAULTS / "own-file.yut").read_text()
    path = app.write(app.data / "games/own-file.yut", text)
    app.start(path)
    app.card("1: ")
    app.key("ctrl+n")
    app.press("Start Game")
    app.button("Throw the Sticks")
    app.quit()
    assert path.read_text() == text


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
        ("yutnori 4\n", "Line 1: The file was saved by a newer version"),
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
    assert after_format(copy.read_text()) == after_format(saved)

    app.give_sample("real-sticks.yut", copy)
    type_path("ctrl+o", "Open Game")
    app.see("민준")


@pytest.mark.parametrize("offer, taken", [("copy", "copy"), ("move", "move"), ("either", "copy")])
def test_a_dropped_file_opens_and_stays(app, offer, taken):
    app.start()
    app.resize(600, 600)
    sample = app.give_sample("real-sticks.yut", "dropped.yut")
    text = sample.read_text()
    command = [BUILD / "tests/e2e/drag-source", offer, sample]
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
            assert source.stdout.readline().decode().strip() == taken
            app.see("민준")
        finally:
            source.kill()
    # It is the computer's turn, so the save may already go on from there.
    app.quit()
    assert after_format(app.save.read_text()).startswith(after_format(text).removesuffix("end\n"))
    assert sample.read_text() == text
