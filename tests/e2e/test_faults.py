"""Faults that other board games have shipped, each tried in the real window."""

import itertools
import re
import subprocess
import time

import pytest
from driver import FRAME, Atspi, has_state, korean, run, wait_for

COMPUTER = ("person", "master")


def start_slowly(app, *arguments):
    app.configure_gtk(animations=True)
    app.configure("pace='slow'")
    return app.start(*arguments)


def crop(app, node, path, scale=1):
    """A picture of one widget, from a screenshot."""
    app.screenshot(path)
    box = node.get_extents(Atspi.CoordType.WINDOW)
    x, y = (scale * (corner + FRAME) - FRAME for corner in (box.x, box.y))
    run("mogrify", "-crop", f"{scale * box.width}x{scale * box.height}+{x}+{y}", "+repage", path)
    return path


def difference(first, second):
    command = [first, second, "-compose", "difference", "-composite", "-format", "%[fx:mean]"]
    return float(run("convert", *command, "info:"))


@pytest.mark.parametrize("keys", [["ctrl+z"], ["ctrl+n"]])
def test_the_computers_old_move_never_arrives(app, keys):
    app.give_game("y,y/y,y 1 do 0", players=COMPUTER)
    start_slowly(app)
    app.key("Return", *keys)
    if keys == ["ctrl+n"]:
        app.press("Start Game")
    app.see("1: " if keys == ["ctrl+z"] else "Throw the Sticks")
    app.wait_for_events(0)
    app.key("space" if keys == ["ctrl+n"] else "Return")
    wait_for(app.events, "the next event")
    app.quit()
    assert app.events()[0].startswith("move do y 1" if keys == ["ctrl+z"] else "throw ")
    for earlier in app.data.glob("games/*.yut"):
        assert earlier.read_text().endswith("\nmove do y 1\nend\n")


def test_undo_is_disabled_after_only_the_computers_opening(app):
    app.give_game("y,y/y,y 2 - 1", players=COMPUTER)
    app.start()
    app.see_turn("Red")
    wait_for(app.events, "the save")
    assert not has_state(app.button("Undo"), "SENSITIVE")


def test_a_narrowed_choice_is_forgotten_after_undo(app):
    app.give_game("y,y,3/y,y,y 1 do,geol 0", "family")
    app.start()
    app.card("New piece with Do").do_action(0)
    app.wait_for_events(1)
    app.press("(Geol): one of Red’s", whole=False)
    app.see("Which move?")
    app.key("ctrl+z")
    app.wait_for_events(0)
    app.press("(Geol): one of Red’s", whole=False)
    app.see("Which move?")
    app.key("p")
    app.hear("Throw in hand: Do. Throw in hand: Geol.")
    assert app.events() == []


@pytest.mark.parametrize("second", [["key", "space"], ["key", "Return"], ["click", "1"]])
def test_input_during_an_animation_only_ends_it(app, second):
    app.give_game("y,y/y,y 1 mo 1")
    start_slowly(app)
    app.point_at(app.see("Red threw"))
    run("xdotool", "key", "--delay", 0, "Return", *second, "key", "p")
    app.hear("throws again!")
    app.quit()
    assert app.events() == ["move mo y 5"]


def test_a_click_on_an_occupied_destination_moves(app):
    app.give_game("y,7/y,9 1 gae 0")
    app.start()
    app.click(app.button("(Dwityut): one of Blue’s", whole=False))
    app.wait_for_events(1)
    assert app.position() == "y,9/y,y 1 - 1"


def test_a_restart_gives_no_second_chance_at_the_sticks(app):
    app.start("--rules", "classic")
    app.key("space", "Return", "space")
    app.wait_for_events(3)
    events = app.events()
    app.key("ctrl+z")
    app.wait_for_events(1)
    app.quit()
    app.start()
    app.key("Return", "space")
    app.wait_for_events(3)
    assert app.events() == events


@pytest.mark.parametrize("way", ["close button", "ctrl+q", "ctrl+w", "kill", "terminate"])
def test_leaving_in_mid_animation_keeps_the_game(app, way):
    app.give_game("y,y/y,y 1 mo 1")
    start_slowly(app)
    app.point_at(app.button("Close"))
    app.key("Return")
    app.wait_for_events(1)
    if way == "kill":
        app.kill()
    elif way == "terminate":
        app.process.terminate()
        assert app.wait_for_exit() == 0
    else:
        run("xdotool", *(["click", 1] if way == "close button" else ["key", way]))
        assert app.wait_for_exit() == 0
    app.start()
    app.see("the first corner (Mo): one of Red’s")


def test_a_second_start_leaves_the_game_alone(app):
    app.start("--rules", "exact", "--seed", 1)
    app.key("space")
    app.wait_for_events(1)
    saved = app.save.read_text()
    assert subprocess.run([app.program], env=app.environment, timeout=30).returncode == 0
    app.card("1: ")
    assert app.save.read_text() == saved and app.root.get_child_count() == 1


def test_stray_keys_change_nothing(app):
    app.start("--rules", "classic", "--seed", 1)
    app.key("Left", "Down", "Return", "Escape", "p")
    app.hear("Red: 4 waiting")
    for action, text in [("win.about", "The Yutnori developers"), ("win.shortcuts", "In a Game")]:
        app.activate(action)
        app.see(text)
        app.wait_for_dialog()
        app.key("Escape")
        app.wait_until_gone(text)
    app.see_turn("Red")
    assert app.events() == []


def test_a_korean_keyboard_types_names_and_keeps_the_shortcuts(app):
    run("setxkbmap", "kr")
    try:
        app.start("--seed", 1)
        app.key("ctrl+n")
        app.button("Start Game")
        entry = next(node for node in app.nodes() if node.get_role_name() == "text")
        app.click(entry)
        # As an input method does. xdotool would remap a key for each syllable, and race the app.
        assert entry.set_text_contents("할머니")
        app.key("Home", "Right", "space", "Return")
        wait_for(lambda: entry.get_character_count() == 4, "the space")
        app.click("Start Game")
        app.see_turn("할 머니")
        app.key("space", "Return")
        app.see_turn("할 머니")
        app.key("ctrl+z")
        app.wait_for_events(1)
    finally:
        run("setxkbmap", "us")


def test_an_old_save_speaks_the_new_language(app):
    app.give_game("y,y/y,y 1 - 1", more="throw geol\nmove geol y 3\n")
    app.start()
    app.activate("language", "ko")
    app.quit()
    app.start()
    app.see("파랑 차례예요!")
    app.key("ctrl+l")
    app.see("빨강, 걸!")


def test_korean_breaks_only_between_words(app):
    app.configure("window-size=(360, 600)")
    app.start("--language", "ko")
    app.activate("win.show", "rules")
    app.find(korean("Capturing"), "label")
    breaks = 0
    for label in [node for node in app.nodes() if node.get_role_name() == "label"]:
        text, end = label.get_name(), 0
        while len(text) > 30 and end < len(text):
            end = label.get_string_at_offset(end + 1, Atspi.TextGranularity.LINE).end_offset
            breaks += end < len(text)
            assert not re.compile("(?<=[가-힣])[가-힣]").match(text, end), text[:end]
    assert breaks > 10


def test_art_is_sharp_at_double_scale(app, tmp_path):
    app.configure("window-size=(700, 560)")
    details = []
    for scale in (1, 2):
        app.start("--rules", "classic", GDK_SCALE=str(scale))
        mat = crop(app, app.button("Throw the Sticks"), tmp_path / "mat.png", scale)
        run("mogrify", "-resize", f"{200 // scale}%", "-shave", "30x30", mat)
        run("convert", mat, "-blur", "0x1", tmp_path / "blurred.png")
        details.append(difference(mat, tmp_path / "blurred.png"))
        app.quit()
    assert details[1] > 1.5 * details[0]


def test_four_sides_differ_in_shape(app, tmp_path):
    app.give_game("6/7/8/9 1 - 1", players=["person"] * 4)
    app.start()
    shapes = []
    for colour in ("Red", "Blue", "Green", "Yellow"):
        path = crop(app, app.button(f"one of {colour}’s", False), tmp_path / f"{colour}.png")
        run("mogrify", "-resize", "64x64!", "-colorspace", "Gray", "-threshold", "75%", path)
        shapes.append(path)
    assert min(difference(*pair) for pair in itertools.combinations(shapes, 2)) > 0.1


def test_the_app_falls_asleep_when_left_alone(app):
    def stays_asleep():
        before = app.count_wake_ups()
        time.sleep(1)
        return app.count_wake_ups() == before

    app.give_game("y,y/y,y 1 do 0", players=COMPUTER)
    start_slowly(app)
    app.key("Return")
    while "Your turn!" not in app.hear_next(r"\w"):
        pass
    for page in app.visit_pages():
        wait_for(stays_asleep, f"the app to sleep on {page}")
