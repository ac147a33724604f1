"""What the real Orca says. Each comparison is of all that it said, so nothing is said twice."""

import re

from driver import wait_for

KEYS = "The arrow keys choose a move, Enter makes it, and P reads the position."


def answer(app, reader, key, end):
    app.key(key)
    return reader.until(end)


def test_three_turns_from_the_start(reader, app):
    app.give_game("y,y/y,y 1 - 1", players=("person", "beginner"), more="seed 2\n")
    app.start()
    assert reader.until("position").endswith(
        f"Board panel. Game. Red, throw the sticks. Space throws. {KEYS}"
    )
    assert answer(app, reader, "ctrl+z", "undo") == "There is nothing to undo."
    assert answer(app, reader, "Right", "first") == "Throw the sticks first."

    for _ in range(3):
        thrown = answer(app, reader, "space", ": move")
        assert re.match(r"Red threw (\w+)\. (.* )?Red, choose a piece to move\. \1: move", thrown)
        moved = answer(app, reader, "Return", "Red, throw")
        assert moved.startswith("Red moved from") and "Red threw" not in moved
        assert moved.count("Red moved") == moved.count("Red, throw") == 1

    position = answer(app, reader, "p", "Red, throw")
    assert position.startswith("Red: ") and answer(app, reader, "p", "Red, throw") == position
    assert answer(app, reader, "ctrl+z", ": move").startswith("Undone. Red, choose a piece")


def test_a_lesson(reader, app):
    app.start("--lesson", "sticks")
    said = reader.until("goes to the next")
    assert said.count("Each stick has") == 1 and "The Sticks. Four sticks." in said
    assert "Flat sides up: 0. Press a stick to turn it over. Space turns a stick over" in said

    said = answer(app, reader, "space", "Well done")
    assert said.endswith("Do. One flat side up: 1 step. Well done. Do moves one step.")
    assert "Well done" not in answer(app, reader, "Return", "Make Gae")
    for _ in range(4):
        said = answer(app, reader, "ctrl+Right", "Tab goes")
    assert re.search(r"Flat sides up: \d\. Which throw is this\?", said)

    app.activate("win.lesson", "capturing")
    reader.until("Press “Passing”")
    said = answer(app, reader, "ctrl+Right", "position")
    assert "4 after the second corner (Jjiyut): one of Blue’s." in said and said.endswith(KEYS)

    app.activate("win.lesson", "odds")
    reader.until("Space throws")
    assert answer(app, reader, "space", "again") == "Yut. Throw again!"
    assert "Throw Once" in answer(app, reader, "ctrl+Right", "Tab goes")
    assert re.fullmatch(r"\w+\. 1 throw so far\.", answer(app, reader, "space", "so far"))


def test_new_game_by_ear(reader, app):
    app.start()
    reader.until("Learn to Play push button.*Home Page")
    app.activate("win.show", "new-game")
    assert reader.until("New Game") == "Start Game push button. New Game."

    assert answer(app, reader, "Tab", "button") == "Back push button."
    assert answer(app, reader, "Tab", "button") == "Main Menu push button."
    assert "Classic. selected radio button" in answer(app, reader, "Tab", "start with")
    assert answer(app, reader, "Tab", "backwards").startswith("Family. not selected radio button")
    assert answer(app, reader, "space", "selected") == "selected"
    answer(app, reader, "Tab", "Exact")
    answer(app, reader, "Tab", "Nyout")
    answer(app, reader, "Tab", r"Playing combo box\. Two players")
    answer(app, reader, "Tab", "Red text")
    app.key("M", "i", "n", "a")
    answer(app, reader, "Tab", "Played By combo box Person")
    answer(app, reader, "Tab", "Blue text")
    answer(app, reader, "Tab", "Played By combo box Beginner")
    answer(app, reader, "Return", "Person")
    answer(app, reader, "Down", "Beginner")
    answer(app, reader, "Down", "Casual")
    answer(app, reader, "Return", "Casual push button")
    assert "selected" not in answer(app, reader, "Tab", "the board")
    for name in ["Match combo box. One game", "Head Start. collapsed", "Real Sticks", "Start Game"]:
        answer(app, reader, "Tab", name)
    answer(app, reader, "Return", "Mina, throw")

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

    wait_for(lambda: app.focused().get_name() == "Resume", "the list")
    answer(app, reader, "Tab", "Play Back")
    answer(app, reader, "Tab", "Delete")
    answer(app, reader, "Return", r"Delete Game\? dialog Cancel push button\. \w")
    answer(app, reader, "Escape", "Delete push button")
    answer(app, reader, "ctrl+question", "Throw.* Space")
    assert not re.search(r"Gtk|Adw|Yut[A-Z]", " ".join(reader.said))
