"""Playing without sight or a pointer."""

import re

from driver import Atspi, dispatch_events, has_state, is_over, run, wait_for


def test_a_whole_game_through_the_accessibility_bus(app):
    """It reads names, hears what is said, presses buttons, and never looks at the save."""
    app.give_game("y,y/y,y 1 - 1", players=("person", "beginner"), more="seed 2\n")
    app.start()
    board = app.find("Board")
    points = list(app.nodes(board))
    assert len({point.get_name() for point in points}) == 29

    def news():
        """The ending is the description of the button that takes the focus."""
        dispatch_events()
        if app.said:
            return app.said.pop(0)
        return re.search("wins?!", ending := app.focused().get_description()) and ending

    due = r"Your turn!|Throw again!|\b1: |wins?!"
    heard = [app.hear_next(due)]
    while not re.search("wins?!", heard[-1]):
        (app.card("1: ") if "1: " in heard[-1] else app.button("Throw the Sticks")).do_action(0)
        while not re.search(due, said := wait_for(news, "news")):
            heard.append(said)
        heard.append(said)

    for phrase in ("Blue threw", "Blue moved from the yard to", "1: New piece with"):
        assert any(phrase in said for said in heard)
    app.quit()
    assert is_over(app.position())


def test_the_position_and_each_point_can_be_read(app):
    app.give_game("y,5+5,h/y,y,y,23@22 1 gae 0")
    app.start()
    app.key("p")
    app.hear("Red: 1 waiting, 1 home. the first corner (Mo): a stack of 2 of Red’s.")
    app.key(*["shift+Right"] * 5)
    wait_for(lambda: "(Mo): a stack of 2" in app.focused().get_name(), "the fifth point")
    app.key("Right")
    app.hear("with Gae, from the first corner")


def test_a_lesson_speaks_its_steps_and_verdicts(app):
    app.start("--lesson", "board")
    app.press("Step 3")
    app.hear("Press the space where your piece lands.")
    app.key("Right", "Return")
    app.hear("It isn’t that space.")
    app.key(*["Right"] * 8, "Return")
    app.hear("Well done")


def test_tab_reaches_every_button_of_a_game(app):
    app.give_game("5/y 1 gae 0", "exact")
    app.start()
    names = set()
    for _ in range(12):
        before = app.focused()
        app.key("Tab")
        wait_for(lambda: not has_state(before, "FOCUSED"), "the focus to move")
        names.add(app.focused().get_name())
    assert names >= {"Board", "Rules", "Moves", "Hint", "Back"}


def test_coming_back_to_the_window_keeps_the_page_where_it_was(app):
    app.start()
    app.activate("win.show", "rules")
    focus = app.find("Rule Set", "combo box")
    app.point_at(focus)
    run("xdotool", "mousemove_relative", 0, 150, "click", "--repeat", 20, "--delay", 1, 5)
    wait_for(lambda: focus.get_extents(Atspi.CoordType.WINDOW).y < -300, "the page to scroll")

    app.key("ctrl+question")
    app.wait_for_dialog()
    app.key("Escape")
    app.wait_until_gone("Keyboard Shortcuts")
    wait_for(lambda: has_state(focus, "FOCUSED"), "the focus")
    app.screenshot(app.home / "steady.png")
    assert focus.get_extents(Atspi.CoordType.WINDOW).y < -300
