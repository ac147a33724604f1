"""A lesson and a whole game, from Orca's words and the keys that they name alone."""

import re

VERDICT = "Well done|Not quite|That’s your piece"
DUE = r"Your turn!|Throw again!|\b1: |You won|won this time|wins?!"
# What ends the teacher's words for a step that is done, by the button that then has the focus.
DONE = "Next button"


class Listener:
    def __init__(self, app, reader):
        self.app, self.reader = app, reader

    def press(self, key, until):
        self.app.key(key)
        said = self.reader.until(until)
        print(f"{key}: {said}")
        return said

    def play(self, said):
        """Makes the first move on offer, to the end of the game."""
        while not re.search("You won|won this time|wins?!", said):
            said = self.press("Return" if re.search(r"\b1: ", said) else "space", DUE)
        return said

    def move(self, words):
        """Goes through the moves until it hears the one that the task asked for."""
        assert any(words in self.press("Right", r"\d: ") for _ in range(4))
        return self.press("Return", f"{DONE}|{VERDICT}")


def test_a_lesson_by_ear(reader, app):
    app.configure_gtk(animations=True)
    app.configure("pace='fast'")
    listener = Listener(app, reader)
    app.start("--lesson", "capturing")

    assert "You need Gae. Throw!" in reader.until("Space throws")
    listener.press("space", r"\b1: ")
    listener.move("Capture with Gae")
    assert "Throw, then capture Blue." in listener.press("Return", "Space throws")
    listener.press("space", "3 moves")
    listener.move("from 1 after the first corner")
    reader.until("look behind you")
    app.quit()
    assert re.search("first-try-steps=.*capturing/capture", app.settings())


def test_a_family_game(reader, app):
    app.configure_gtk(animations=True)
    app.configure("pace='fast'")
    app.give_game("y,y,y,y/y,y,y,y 1 - 1", "family", ("person", "casual"), more="seed 7\n")
    app.start()
    Listener(app, reader).play(reader.until("Space throws"))
    app.quit()

    said = " ".join(reader.said)
    throws = [event for event in app.events() if event.startswith("throw")]
    assert 0 < said.count("Blue threw") < len(throws) and "Blue moved from" in said
    assert len(re.findall("wins?!", said)) == 1 and "Throws in hand: " in said


def test_it_speaks_at_every_start(reader, app):
    """The window's opening races with GTK's joining the accessibility bus."""
    app.give_game("y,y/y,y 1 - 1")
    for _ in range(20):
        app.start()
        assert reader.until("Space throws").count("Red’s turn!") == 1
        app.quit()
        # Orca 48 remembers dead objects by their addresses, and the next window may get one.
        reader.restart()
