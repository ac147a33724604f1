"""What the real Orca says. Each comparison is of all that it said, so nothing is said twice."""

import re

from driver import has_state, wait_for

KEYS = "The arrow keys choose a move, Enter makes it, and P reads the position."


def answer(app, reader, key, end):
    app.key(key)
    return reader.until(end)


def test_three_turns_from_the_start(reader, app):
    app.give_game("y,y/y,y 1 - 1", players=("person", "beginner"), more="seed 2\n")
    app.start()
    opening = "Board (panel.|grouping) Game. Your turn! Mo reaches a shortcut. Space throws. "
    assert re.search(f"{opening}{KEYS}$", reader.until("position"))
    assert answer(app, reader, "ctrl+z", "undo") == "There is nothing to undo."
    assert answer(app, reader, "Right", "first") == "Throw the sticks first."

    for _ in range(3):
        thrown = answer(app, reader, "space", r"\b1: ")
        assert re.search(r"(Do|Gae|Geol|Yut|Mo)\. (.* )?1: .* with \1", thrown), thrown
        moved = answer(app, reader, "Return", "Your turn!|Throw again!")
        assert "Red threw" not in moved and moved.count("Your turn!") <= 1

    position = answer(app, reader, "p", "Red: .*(Your turn|Throw again)!")
    assert position.count("Red: ") == 1
    assert "Undone. You threw" in answer(app, reader, "ctrl+z", r"\b1: ")


def test_a_lesson(reader, app):
    app.start("--lesson", "sticks")
    said = reader.until("Space throws")
    assert said.count("Each one lands") == 1 and "The Sticks. You throw four sticks." in said

    said = answer(app, reader, "space", "It moves 1 step")
    assert "Well done" not in said and said.count("Do (say") == 1
    for _ in range(5):
        said = answer(app, reader, "ctrl+Right", "Space throws|Tab goes")
    assert re.search(r"Flat sides up: \d\. Which throw is this\?", said)

    app.activate("win.lesson", "capturing")
    said = reader.until("position")
    assert "3 after the first corner (Dwitgeol): one of Blue’s." in said

    app.activate("win.lesson", "odds")
    reader.until("Space throws")
    assert answer(app, reader, "space", "again") == "Yut. Throw again!"
    assert "Throw Once" in answer(app, reader, "ctrl+Right", "Tab goes")
    assert re.fullmatch(r"\w+\. 1 throw so far\.", answer(app, reader, "space", "so far"))


def test_new_game_by_ear(reader, app):
    app.start()
    reader.until("Learn to Play button.*Home Page")
    app.activate("win.show", "new-game")
    assert reader.until("New Game") == "Start Game button. New Game."

    assert answer(app, reader, "Tab", "button") == "Back button."
    menu = answer(app, reader, "Tab", "button")
    assert menu in ("Main Menu button.", "Main Menu toggle button not pressed.")
    assert re.search(r"Classic\.? selected radio button", answer(app, reader, "Tab", "start with"))
    assert re.match(r"Family\.? not selected radio", answer(app, reader, "Tab", "backwards"))
    assert answer(app, reader, "space", "selected") == "selected"
    answer(app, reader, "Tab", "Exact")
    answer(app, reader, "Tab", "Nyout")
    answer(app, reader, "Tab", r"Playing combo box.* Two players")
    answer(app, reader, "Tab", "Face for Red")
    answer(app, reader, "Tab", "Red text")
    app.key("M", "i", "n", "a")
    # Newer Orca says the choice first.
    answer(app, reader, "Tab", "Who Plays Red: Person|Person combo box.* Who Plays Red")
    answer(app, reader, "Tab", "Blue text")
    answer(app, reader, "Tab", "Who Plays Blue: Beginner|Beginner combo box.* Who Plays Blue")
    answer(app, reader, "Return", "Beginner")
    answer(app, reader, "Down", "Casual")
    answer(app, reader, "Return", "Casual (button|combo box)")
    assert "selected" not in answer(app, reader, "Tab", "the board")
    for name in [
        "Match combo box.* One game",
        "Head Start.* collapsed",
        "Real Sticks",
        "Start Game",
    ]:
        answer(app, reader, "Tab", name)
    answer(app, reader, "Return", "Your turn!")

    assert not re.search(r"Gtk|Adw|Yut[A-Z]", " ".join(reader.said))
    app.quit()
    assert re.search(
        r"rules family\n(.*\n)*player person Mina\nplayer casual", app.save.read_text()
    )


def test_other_pages_and_dialogs(reader, app):
    app.give_game("y,y/y,y 1 - 1")
    app.start()
    reader.until("Space throws")
    pages = {"statistics": "Statistics", "sticks": "Sticks Only", "preferences": "Preferences"}
    for page, title in {**pages, "house-rules": "House Rules", "recent": "Recent Games"}.items():
        app.activate("win.show", page)
        reader.until(f"{title}\\.")

    # Newer GTK gives a list's row the focus before the buttons in it.
    wait_for(lambda: any(app.matching("Resume", "push button")), "the list")
    wait_for(lambda: app.focused().get_name() in ("Resume", ""), "the focus")
    if app.focused().get_name() != "Resume":
        answer(app, reader, "Tab", "Resume")
    answer(app, reader, "Tab", "Play Back")
    answer(app, reader, "Tab", "Delete")
    answer(app, reader, "Return", r"Delete Game\? (dialog|alert).*Cancel button")
    answer(app, reader, "Escape", "Delete button")
    answer(app, reader, "ctrl+question", "Throw.* Space")
    assert not re.search(r"Gtk|Adw|Yut[A-Z]", " ".join(reader.said))


def test_the_winning_move_is_heard_with_the_ending(reader, app):
    app.configure_gtk(animations=True)
    app.give_game("19/3 1 gae 0")
    app.start()
    reader.until("position")
    said = answer(app, reader, "Return", "Red wins")
    move = max(i for i, words in enumerate(reader.said) if "Red brought" in words)
    assert said.count("Red brought") == 1 and max(reader.interruptions, default=0) <= move


def test_learning_by_ear(reader, app):
    app.configure(
        "finished-steps=['sticks/do']", "learning-rules=('', ('classic', uint32 0, 'square'))"
    )
    app.start("--seed", 2)
    reader.until("Home Page")
    app.activate("win.show", "course")
    assert "Start Learning" not in reader.until("Continue button")
    app.activate("win.check")
    reader.until("What happens")
    assert "percent" not in answer(app, reader, "Return", "Well done|Not quite")


def test_no_tab_stop_is_only_a_scroll_pane(reader, app):
    app.give_sample("classic-finished.yut")
    app.start()
    reader.until("Home Page")
    for page in ["rules", "statistics", "game"]:
        app.activate("win.show", page)
        reader.until("win!" if page == "game" else page.title())
        for _ in range(8):
            assert not re.match(r"scroll pane", answer(app, reader, "Tab", r"\w"))


def test_a_toast_is_spoken_once_and_plainly(reader, app):
    app.configure("kept-rules=[('Mum & Dad', ('classic,nak=5', uint32 0, 'square'))]")
    app.start()
    reader.until("Home Page")
    app.activate("win.show", "new-game")
    reader.until("New Game")
    for _ in range(12):
        if "Options for" in (before := app.focused()).get_name():
            break
        app.key("Tab")
        wait_for(lambda: not has_state(before, "FOCUSED"), "the focus to move")
    reader.until("Options for")
    answer(app, reader, "Return", "Rename")
    answer(app, reader, "Down", "Delete")
    answer(app, reader, "Return", "“Mum & Dad” deleted")
    answer(app, reader, "Tab", r"\w")
    assert " ".join(reader.said).count("” deleted") == 1
