"""What counts in a lesson, the recap, and the course's page."""

import re

import pytest
from driver import Atspi, korean, run, wait_for

CLASSIC = "learning-rules=('', ('classic', uint32 0, 'square'))"
LEAD = (
    "Most Koreans keep a Yut or Mo, throw again, and move afterwards."
    " Here you threw Yut and then Do."
)
# Every step of the path but its last, under the lesson by which it is stored.
PATH = {
    "race": "new-year win",
    "sticks": "do gae geol yut mo quiz-geol quiz-mo quiz-gae",
    "board": "bring-on direction choose",
    "again": "move-first order",
    "home": "not-yet smallest",
    "shortcuts": "first-corner reach-first-corner stop-or-pass second-corner centre reach-centre"
    " four-routes",
    "stacking": "make gain risk",
    "capturing": "land-or-pass capture",
    "first-game": "game",
    "party": "cheers shouts advice real-sticks teams",
}


def test_show_me_hands_the_move_back(app):
    app.start("--lesson", "shortcuts")
    app.click("Show Me")
    app.see("Now you")
    assert not app.shows("Well done")

    app.click("Let Me Try")
    app.click("Throw the Sticks")
    app.card("Front piece").do_action(0)
    app.see("so it missed the shortcut")
    app.click(app.button("(Gae): one of Red’s", whole=False))
    app.wait_until_gone("Press the board to take the move back.")
    app.click(app.button("(Gae): one of Red’s", whole=False))
    app.see("Well done")
    wait_for(lambda: "shortcuts/reach" in app.settings(), "the progress")
    assert not re.search("first-try-steps=.*shortcuts", app.settings())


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
    app.click("Next")
    app.hear("1 left to do")

    app.click("Finish the Rest")
    mat = app.button("Throw the Sticks")
    for thrown in ("Yut", "Mo", "Gae"):
        app.click(mat)
        app.hear(f"{thrown}. ")
        app.see(thrown + " · ")
    app.key("ctrl+Right", "ctrl+Right")
    app.hear("All three stars")


def test_the_keyboard_reaches_a_tile(app):
    app.configure(CLASSIC)
    app.start()
    app.activate("win.show", "course")
    wait_for(lambda: app.focused().get_name() == "Start Learning", "the focus")
    app.key("Tab", "Right")
    app.hear("left to do")
    app.key("Return")
    app.see("You throw four sticks")


def test_the_path_is_celebrated_when_its_last_lesson_is_left_by_back(app):
    steps = [f"{lesson}/{step}" for lesson, ids in PATH.items() for step in ids.split()]
    app.configure(CLASSIC, f"finished-steps={steps}")
    app.start()
    app.activate("win.lesson", "party")
    app.see("a smile at the door")
    app.click("Next")
    app.see("ask before you start")
    assert not app.shows("You can play Yutnori!")
    app.press("Back")
    app.see("You can play Yutnori!")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_small_window_shows_a_diagrams_words_with_its_task(app, language):
    def box(text, role):
        node = app.find(korean(text) if language == "ko" else text, role)
        return node.get_extents(Atspi.CoordType.WINDOW)

    def all_shows():
        above, title = box("One Step On", "push button"), box(LEAD, "label")
        task = box("The board shows Classic. Press “Family” to see what changes.", "label")
        below = box("Skip", "push button")
        return (
            0 < above.y + above.height <= title.y and task.y + task.height < below.y - below.height
        )

    app.configure("window-size=(360, 600)", f"language='{language}'")
    app.start("--lesson", "family")
    wait_for(all_shows, "the words to fit")
