import re

from driver import cli, korean, wait_for


def test_the_sticks_by_hand(app):
    app.start("--lesson", "sticks")
    for sticks in ([1], [2], [2], [3], [1, 4]):
        app.see("Your turn")
        for stick in sticks:
            app.click(app.button(f"Stick {stick},", whole=False))
        app.see("Well done")
        app.key("Return")

    app.click("Gae · 개")
    app.see("Gae has exactly two flat sides up.")
    app.click("Do · 도")
    app.see("Hint: ")
    for title, answer in (
        ("Name the throw", "Geol · 걸"),
        ("Name another", "Mo · 모"),
        ("And this?", "Do · 도"),
        ("Two to go", "Yut · 윷"),
        ("Last one", "Gae · 개"),
    ):
        app.find(title, "label")
        app.click(answer)
        app.see("Well done")
        if title != "Last one":
            app.click("Next")
    app.click("Back")
    assert "Two stars" in app.button("The Sticks").get_description()


def test_the_odds_by_hand(app):
    app.start("--lesson", "odds")
    for thrown in ("Yut", "Mo", "Gae"):
        sticks = app.button("Throw the Sticks")
        app.click(sticks)
        app.hear(f"{thrown}. ")
        app.see(thrown + " · ")
    app.see("Gae did not, so the turn ended.")
    app.click("Next")
    app.click("1,000 Times")
    app.see("Real sticks differ")
    app.click("Back")
    assert "All three stars" in app.button("The Odds").get_description()


def test_the_shortcuts_by_hand(app):
    def move(piece):
        app.click(app.button(f"({piece}): one of Red’s", whole=False))

    def go_on(title, after="Well done"):
        app.see(after)
        app.click("Next")
        app.find(title, "label")

    app.start("--lesson", "shortcuts")
    go_on("Stop on the corner", after="Long way: 15 steps")
    move("Yut")
    app.see("That piece ran past the corner")
    app.click("Take It Back")
    move("Gae")
    go_on("Stopping or passing")
    app.click("Passing")
    go_on("The second corner")
    go_on("The centre", after="Shortcut: 6 steps")
    go_on("Stop on the centre", after="Shortcut: 3 steps")
    move("Modo")
    go_on("Four ways round")
    for route in ("First Corner", "Second Corner", "No Shortcut"):
        app.click(route)
    app.see("Well done")
    app.click("Back")
    assert "Two stars" in app.button("Shortcuts").get_description()


def test_the_whole_course(app):
    """In Korean, in the smallest window."""

    def play_to_the_end():
        app.hear_next(korean("Bring both your pieces home before Blue does."))
        said, ending = "", "잘했습니다|이겼습니다"
        while not re.search(ending, said):
            app.key("Return" if "옮길까요?" in said else "space")
            said = app.hear_next(f"{ending}|던지세요|옮길까요")

    app.configure("window-size=(360, 600)", "pace='fast'")
    app.start("--language", "ko", "--seed", 1)
    app.key("Return", "Return")

    for line in cli("lessons").splitlines():
        lesson, steps, _ = line.split("\t")
        for step in range(1, int(steps) + 1):
            app.find(f"{step} / {steps}단계", "label")
            button = next(app.matching(korean("Show Me"), "push button", from_end=True), None)
            if (lesson, step) == ("first-game", 1):
                play_to_the_end()
            elif button:
                app.click(button)
                app.find(korean("Now you"), "label")
            app.key("ctrl+Right")
        app.find(korean("Recap"), "label")
        app.key("ctrl+Right")

    app.button(korean("Continue"))
    app.press(korean("Reset Progress…"))
    app.press("초기화(", whole=False)
    app.button(korean("Start Learning"))


def test_a_lesson_offers_a_game_by_its_rules(app):
    app.start("--lesson", "nyout")
    app.key(*["ctrl+Right"] * 8)
    app.click("Play a Game")
    app.click("Start Game")
    wait_for(app.save.exists, "the game")
    assert "rules nyout\npieces 4\nboard round\n" in app.save.read_text()


def test_the_party_rules_lesson_offers_a_game_with_them(app):
    app.start("--lesson", "party-rules")
    app.key(*["ctrl+Right"] * 9)
    app.click("Play a Game")
    app.click("Start Game")
    wait_for(app.save.exists, "the game")
    assert "rules family,emptyback=do,trap=29,twin=23\n" in app.save.read_text()
    app.key("ctrl+r")
    app.see("The twin point is at the centre")


def test_no_step_makes_the_window_grow(app):
    app.start("--seed", 1)
    size = app.size()
    for lesson, steps in (("race", 2), ("again", 2), ("party", 10)):
        app.activate("win.lesson", lesson)
        for step in range(1, steps + 1):
            app.see(f"Step {step} of")
            app.point_at(app.button("Back"))
            app.key("ctrl+Right")
        assert app.size() == size
