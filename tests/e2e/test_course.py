"""The path and its lessons, in the real window."""

import re

from driver import korean, wait_for

FAMILY = "learning-rules=('', ('family', uint32 0, 'square'))"


def go_on(app, after):
    app.see(after)
    app.click("Next")


def test_the_first_visit_asks_once_and_the_answer_drives_the_rest(app):
    app.start()
    app.click("Learn to Play")
    app.click("With a Korean family")
    app.button("Back-do")
    app.quit()

    app.start()
    app.click("Learn to Play")
    app.see("the rules that most Korean families play")
    app.press("Are You Ready?")
    app.see("1 of 12 · Family")
    app.key("ctrl+n")
    app.press("Start Game")
    wait_for(app.save.exists, "the game")
    assert "rules family\n" in app.save.read_text()


def test_another_game_leaves_the_path_alone_and_change_changes_it(app):
    app.configure(FAMILY)
    app.start()
    app.activate("win.offer-game", "nyout")
    app.press("Start Game")
    wait_for(app.save.exists, "the game")
    app.activate("win.show", "course")
    app.button("Back-do")
    app.press("Change")
    app.click(app.find("House Rules", "list item"))
    app.find("Nak", "spin button").set_current_value(5)
    app.press("Back")
    app.see("Family with House Rules")
    app.press("Learn These Rules")
    app.button("Party Rules")


def test_the_opening_race_plays_itself(app):
    app.configure(FAMILY, "pace='fast'")
    app.start("--lesson", "race")
    while "Red wins!" not in app.hear_next("moved|Red wins!"):
        pass
    go_on(app, "Red wins!")
    app.see("You throw four sticks.")


def test_the_sticks_by_hand(app):
    app.start("--lesson", "sticks")
    for name in ("Do", "Gae", "Geol", "Yut", "Mo"):
        app.click("Throw the Sticks")
        app.see(f"{name} · ")
        assert not app.shows("Well done")
        app.click("Next")

    app.button("Skip")
    app.click("Gae · 개")
    app.see("Gae has two flat sides up.")
    app.see("Hint: ")
    app.click("Geol · 걸")
    go_on(app, "Well done")
    app.see("tricky")
    app.click("Mo · 모")
    go_on(app, "Well done")
    for stick in (1, 2):
        app.click(app.button(f"Stick {stick},", whole=False))
    go_on(app, "Well done")
    app.hear("Two stars")
    app.button("Next: Moving")


def test_the_odds_by_hand(app):
    app.start("--lesson", "odds")
    for thrown in ("Yut", "Mo", "Gae"):
        app.click("Throw the Sticks")
        app.hear(f"{thrown}. ")
        app.see(thrown + " · ")
    go_on(app, "so the turn ended.")
    app.click("1,000 Times")
    go_on(app, "Real sticks differ")
    app.activate("win.show", "more-lessons")
    assert "All three stars" in app.button("The Odds").get_description()


def test_the_whole_path(app):
    """In Korean, in the smallest window."""

    def play_to_the_end():
        ending = "|".join(
            map(korean, ["You won your first game of Yutnori!", "Blue won this time"])
        )
        due = "|".join(map(korean, ["Your turn!", "Throw again!"]))
        said = ""
        while not re.search(ending, said):
            app.key("Return" if re.search(r"\b1: ", said) else "space")
            said = app.hear_next(f"{ending}|{due}|\\b1: ")

    app.configure(FAMILY, "window-size=(360, 600)", "pace='fast'")
    app.start("--language", "ko", "--lesson", "sticks", "--seed", 1)
    size = app.size()
    lengths = [8, 3, 3, 9, 3, 3, 3, 4, 1, 11]
    for steps in lengths:
        for step in range(1, steps + 1):
            if steps == 1:
                app.hear_next(korean("Get both of yours home before Blue does."))
                play_to_the_end()
            else:
                app.find(f"{step} / {steps}단계", "label")
                button = next(app.matching(korean("Show Me"), "push button", from_end=True), None)
                if button:
                    button.do_action(0)
                    app.find(korean("Now you"), "label")
            assert app.size() == size
            app.key("ctrl+Right")
        app.button(korean("Do It Again" if steps == 1 else "Finish the Rest"))
        if steps == 1:
            app.click(app.find(korean("In my games, warn me before a costly move"), "check box"))
            wait_for(lambda: "tutor=true" in app.settings(), "the tutor to be turned on")
        app.key("ctrl+Right")

    app.activate("win.show", "more-lessons")
    app.press(korean("Reset Progress…"))
    app.press("초기화(", whole=False)
    app.activate("win.show", "course")
    app.button(korean("Start Learning"))


def test_a_lesson_off_the_path_offers_a_game_by_its_rules(app):
    app.start("--lesson", "party-rules")
    app.key(*["ctrl+Right"] * 8)
    app.click("Play by These Rules")
    app.click("Start Game")
    wait_for(app.save.exists, "the game")
    assert "trap=29,twin=23\n" in app.save.read_text()
    app.key("ctrl+r")
    app.see("The twin space is at the centre")


def test_no_step_makes_the_window_grow(app):
    app.start("--seed", 1)
    size = app.size()
    for lesson, steps in (("again", 2), ("party", 11)):
        app.activate("win.lesson", lesson)
        for step in range(1, steps + 1):
            app.see(f"Step {step} of")
            app.point_at(app.button("Back"))
            app.key("ctrl+Right")
        assert app.size() == size
