"""Rounds of practice and the check, in the real window."""

from driver import wait_for


def answer_by_keyboard(app):
    """Takes the first choice, point or move, and goes on."""
    focus = wait_for(lambda: (node := app.focused()).get_name() != "Next" and node, "a question")
    app.key(*(["Return"] if focus.get_role_name() == "push button" else ["Right", "Return"]))
    app.hear_next(r"\b(Well done!|Not quite\.) ")
    wait_for(lambda: app.focused().get_name() == "Next", "the verdict")
    app.key("Return")


def test_a_round_by_keyboard_is_remembered(app):
    app.configure("window-size=(360, 600)")
    app.start("--seed", 2)
    app.activate("win.show", "practice")
    app.press("Start a Round")
    for number in range(1, 11):
        app.see(f"{number} of 10 · ")
        answer_by_keyboard(app)
    app.see("of 10 right")
    app.quit()

    app.start()
    app.press("to Retry", whole=False)
    app.see("to retry")


def test_a_failed_check_leads_to_a_lesson_and_back(app):
    app.start("--seed", 2)
    app.activate("win.check")

    def is_at(number):
        return any(node.get_name().startswith(f"{number} of ") for node in app.nodes())

    number = 1
    while app.shows(" · Classic"):
        wait_for(lambda: is_at(number), "the question")
        answer_by_keyboard(app)
        wait_for(lambda: not is_at(number), "the next")
        number += 1
    assert number > 13

    app.see("Nearly there")
    app.click(app.see("Lesson: "))
    app.see("Step ")
    app.key("alt+Left")
    app.see("Nearly there")


def test_a_wrong_move_in_a_puzzle_is_compared_and_taken_back(app):
    app.start("--lesson", "danger")
    app.key("Right", "Return")
    app.see("If it stays where it is")
    app.press("Show the Numbers")
    app.see("Risk of capture")
    app.press("Show the Threat")
    app.key("Return")
    app.wait_until_gone("Risk of capture")
