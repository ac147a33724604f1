"""What counts in a lesson, the recap, and the course's page."""

import pytest
from driver import Atspi, korean, run, wait_for

# Every step of Part 1 but its last, under the lesson by which it is stored.
PART_ONE = {
    "race": "new-year goal win",
    "sticks": "do gae geol yut mo quiz-geol quiz-mo quiz-do quiz-yut quiz-gae",
    "board": "start-corner bring-on direction choose",
    "again": "move-first order",
    "home": "not-yet smallest",
    "shortcuts": "first-corner reach-first-corner stop-or-pass second-corner centre reach-centre"
    " four-routes",
    "stacking": "make gain risk",
    "capturing": "land-or-pass capture",
    "first-game": "game",
}


def open_step(app, lesson, title):
    app.start("--lesson", lesson)
    app.press(f": {title}", whole=False)
    app.find(title, "label")


def test_show_me_hands_the_move_back(app):
    open_step(app, "shortcuts", "Stop on the corner")
    app.click("Show Me")
    app.see("Now you")
    assert not app.shows("Well done")
    assert "shortcuts/" not in app.settings().partition("first-try-steps")[2]

    app.click(app.button("(Yut): one of Red’s", whole=False))
    app.see("Your turn")
    app.click(app.button("(Yut): one of Red’s", whole=False))
    app.see("Press the board to take the move back.")
    app.click(app.button("(Gae): one of Red’s", whole=False))
    app.wait_until_gone("Press the board to take the move back.")
    app.click(app.button("(Gae): one of Red’s", whole=False))
    app.see("Well done")
    assert "first-try-steps" not in app.settings()


def test_the_mat_can_be_flicked_and_a_lesson_ends_with_stars(app):
    app.start("--lesson", "odds")
    mat = app.button("Throw the Sticks")
    app.point_at(mat)
    run("xdotool", "mousedown", 1, *["mousemove_relative", 20, 20] * 3, "mouseup", 1)
    app.hear("Yut. Throw again!")
    app.key("ctrl+Right")
    app.find("–", "label")
    assert not list(app.matching("0%", "label"))
    app.click("1,000 Times")
    app.click("Finish")
    app.hear("1 step to go")

    app.click("Finish the Rest")
    mat = app.button("Throw the Sticks")
    for thrown in ("Yut", "Mo", "Gae"):
        app.click(mat)
        app.hear(f"{thrown}. ")
        app.see(thrown + " · ")
    app.key("ctrl+Right", "ctrl+Right")
    app.hear("All three stars")


def test_the_keyboard_reaches_a_tile(app):
    app.start()
    app.activate("win.show", "course")
    wait_for(lambda: app.focused().get_name() == "Start Learning", "the focus")
    app.key("Tab", "Right")
    app.hear("steps to go")
    app.key("Return")
    app.see("Stick 1,")


def test_a_part_is_celebrated_when_its_last_lesson_is_left_by_back(app):
    steps = [f"{lesson}/{step}" for lesson, ids in PART_ONE.items() for step in ids.split()]
    app.configure(f"finished-steps={steps}")
    app.start()
    app.activate("win.lesson", "first-game")
    app.see("One more thing before a party")
    assert not app.shows("You can play Yutnori!")
    app.press("Back")
    app.see("You can play Yutnori!")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_small_window_shows_a_diagrams_words_with_its_task(app, language):
    def box(text, role):
        node = app.find(korean(text) if language == "ko" else text, role)
        return node.get_extents(Atspi.CoordType.WINDOW)

    def all_shows():
        above, title = box("One Step On", "push button"), box("Saving throws up", "label")
        task = box("The board shows Classic. Press “Family” to see what changes.", "label")
        below = box("Show Me", "push button")
        return (
            0 < above.y + above.height <= title.y and task.y + task.height < below.y - below.height
        )

    app.configure("window-size=(360, 600)", f"language='{language}'")
    app.start("--lesson", "family")
    wait_for(all_shows, "the words to fit")
