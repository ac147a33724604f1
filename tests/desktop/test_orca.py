"""The course's first part and a whole game, from Orca's words and the keys that they name alone."""

import re

FLAT_SIDES = {"Do": 1, "Gae": 2, "Geol": 3, "Yut": 4, "Mo": 0}
VERDICT = "Well done|Not quite|That is your piece"
DUE = r"Red, throw|: move \d|Well done|won this time|wins?!"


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
        while not re.search("Well done|won this time|wins?!", said):
            said = self.press("Return" if ": move" in said else "space", DUE)
        return said

    def turn_sticks(self, said):
        flat = int(re.search(r"Flat sides up: (\d)", said)[1])
        wanted = FLAT_SIDES[goal[1]] if (goal := re.search(r"Make (\w+)\.", said)) else 1
        while "Well done" not in said:
            if ("round side up push" in said) == (flat < wanted):
                flat += 1 if flat < wanted else -1
                said = self.press("space", r"steps?\b|sides up: \d")
            if flat != wanted:
                said = self.press("Tab", "push button")

    def try_buttons(self):
        # A verdict or a diagram's words, and not the name of a button that takes the focus.
        while "Well done" not in self.press("Return", r"(?<!push button)[.?!”]$"):
            self.press("Tab", "push button")

    def try_points(self):
        self.press("Right", "push button")
        while "Well done" not in self.press("Return", VERDICT):
            self.press("Right", "push button")

    def try_moves(self, said):
        choice = 1
        while "Well done" not in said:
            if re.search("Space throws|Red, throw", said):
                said = self.press("space", "choose|Well done")
                continue
            said = self.press("Right", ": move")
            while "Choice" in said and f"Choice {choice} " not in said:
                said = self.press("Right", ": move")
            said = self.press("Return", f"{VERDICT}|Red, throw|Red, choose")
            if "Not quite" in said:
                choice += 1
                said = self.press("Return", "Undone")
                assert said.startswith("Board panel. Undone.") and "Not quite" not in said

    def do_step(self, said):
        if "before Blue does" in said:
            if "won this time" in self.play(said):
                self.press("Tab", "push button")
        elif "Space turns" in said:
            self.turn_sticks(said)
        elif "Tab goes" in said:
            self.try_buttons()
        elif "point to point" in said:
            self.try_points()
        elif "choose a move" in said:
            self.try_moves(said)


def test_part_one(reader, app):
    app.configure_gtk(animations=True)
    app.configure("pace='fast'")
    listener = Listener(app, reader)
    app.start("--seed", 1)
    reader.until("Home Page")
    listener.press("Return", "Start Learning.*Learn to Play")

    # Every step has more than one sentence.
    step = r"(button|panel)\. .*\w[.!?] \w"
    said, recaps = listener.press("Return", step), 0
    while recaps < 9:
        listener.do_step(said)
        said = listener.press("Return", step)
        assert not re.match("Finish [^p]|Show Me", said), "the last step's buttons were heard"
        recaps += said.count("Next Lesson push button")
    assert "Now you" not in " ".join(reader.said), "it needed Show Me"
    app.quit()
    assert "first-game" in app.settings()


def test_a_family_game(reader, app):
    app.configure_gtk(animations=True)
    app.configure("pace='fast'")
    app.give_game("y,y,y,y/y,y,y,y 1 - 1", "family", ("person", "casual"), more="seed 7\n")
    app.start()
    Listener(app, reader).play(reader.until("Space throws"))
    app.quit()

    said = " ".join(reader.said)
    throws = [event for event in app.events() if event.startswith("throw")]
    assert len(re.findall(r"(Red|Blue) threw", said)) == len(throws)
    assert len(re.findall(r"(Red|Blue) moved from", said)) == len(app.events()) - len(throws)
    assert len(re.findall("wins?!", said)) == 1 and "Throws in hand: " in said


def test_it_speaks_at_every_start(reader, app):
    """The window's opening races with GTK's joining the accessibility bus."""
    app.give_game("y,y/y,y 1 - 1")
    for _ in range(20):
        app.start()
        assert reader.until("Space throws").count("Red, throw the sticks") == 1
        app.quit()
