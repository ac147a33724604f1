"""Playing by pointer: presses, double clicks, drags and flicks."""

import pytest
from driver import FAULTS, cli, is_over, run, wait_for


def first_side(position):
    return position.split("/")[0]


class Table:
    """The game's points, cards and mat."""

    def __init__(self, app, rules="classic"):
        self.app, self.rules = app, rules
        self.points = list(app.nodes(app.find("Board")))
        self.cards = [app.button(f"{colour}: ", whole=False) for colour in ("Red", "Blue")]

    @property
    def mat(self):
        return self.app.button("Throw the Sticks")

    def place(self, name, side):
        return self.cards[side] if name in "yh" else self.points[int(name) - 1]


def read_places(side):
    return [piece.split("@")[0] for group in side.split(",") for piece in group.split("+")]


def find_move(before, after, side):
    """Where the pieces of a side came from and went to, as far as the positions tell."""
    old, new = (read_places(position.split()[0].split("/")[side]) for position in (before, after))
    source = next(place for place in old if old.count(place) > new.count(place))
    return source, next(place for place in new if new.count(place) > old.count(place))


def play_whole_game(app, rules, move):
    """Both sides capture when they can. Returns how many moves had several throws held."""
    app.start("--rules", rules, "--seed", 7)
    table, count, several = Table(app, rules), 0, 0
    while not is_over(position := app.position()):
        _, seat, held, owed = position.split()
        options = cli("next", stdin=f"{rules} {position}").split(" | ")
        if held == "-" or (rules == "family" and owed != "0"):
            app.click(table.mat)
        else:
            side = int(seat) - 1
            wanted = max(options, key=lambda after: after.count("y"))
            move(table, position, wanted, side)
            several += "," in held
        count += 1
        app.wait_for_events(count)
        assert app.position() in options
    app.see("wins!")
    return several


def press_move(table, before, wanted, side):
    """The piece; if that could mean several moves, where it ends; and then, if need be, a card."""
    app = table.app
    options = cli("next", stdin=f"{table.rules} {before}").split(" | ")
    source, end = find_move(before, wanted, side)
    moves = [move for after in options if source in (move := find_move(before, after, side))]

    app.card("1: ")
    app.click(table.place(source, side))
    if len(moves) > 1:
        app.see("Which move?")
        if sum(move[1] == end for move in moves) == 1:
            app.click(table.place(end, side))
        else:
            app.key("Return")


def test_a_whole_family_game_by_pointer(app):
    assert play_whole_game(app, "family", press_move) >= 3


def test_a_whole_game_by_pointer_against_the_computer(app):
    app.start("--seed", 3)
    app.click("Play a Game")
    app.click("Start Game")
    table = Table(app)

    def is_laid_out(position):
        return app.shows("Throw the Sticks" if position.split()[2] == "-" else "1: ")

    def my_turn():
        position = app.position()
        return (is_over(position) or position.split()[1] == "1") and position

    while not is_over(position := wait_for(my_turn, "the computer")):
        count = len(app.events())
        # The save can be ahead of the window, which must have been laid out for this turn.
        wait_for(lambda: is_laid_out(position), "the turn")
        if position.split()[2] == "-":
            app.click(table.mat)
        else:
            wanted = cli("next", stdin=f"classic {position}").split(" | ")[-1]
            press_move(table, position, wanted, 0)
        wait_for(lambda: len(app.events()) > count, f"the click to count at {position}")

    app.button("Play Again")
    assert "player beginner" in app.save.read_text()


def test_a_whole_nyout_game_by_drag(app):
    def drag(table, before, wanted, side):
        source, end = find_move(before, wanted, side)
        count = len(app.events())
        app.card("1: ")
        app.drag(table.place(source, side), table.place(end, side))

        def settle():
            if len(app.events()) > count:
                return True
            return app.shows("Which move?") and not app.key("Return")

        wait_for(settle, "the drop")

    play_whole_game(app, "nyout", drag)


@pytest.mark.parametrize("target", ["space", "card", "digit"])
def test_a_capture_is_pressed_without_choosing_its_throw(app, target):
    app.give_game("y,y,y,y/y,y,y,4 1 do,yut,mo 0", "family")
    app.start()
    card = app.card("1: Capture with Yut")
    if target == "digit":
        app.key("1")
    else:
        # A card that has only just come into view takes no press.
        app.screenshot(app.home / "steady.png")
        app.click(card if target == "card" else Table(app).points[3])
    app.wait_for_events(1)
    assert app.position() == "y,y,y,4/y,y,y,y 1 do,mo 0"


def test_a_press_that_could_mean_two_moves_asks_which(app):
    app.give_game("y,y,y,3/y,y,y,9 1 geol 0")
    app.start()
    app.click(Table(app).points[2])
    app.see("Which move?")
    assert app.events() == []
    app.click(Table(app).points[2])
    app.wait_for_events(1)
    assert first_side(app.position()) == "y,y,3+3"


@pytest.mark.parametrize("name, count", [("crowded-choice", 6), ("hidden-home", 2)])
def test_every_move_is_in_view_and_plays_as_shown(app, name, count):
    app.write(app.save, (FAULTS / f"{name}.yut").read_text())
    app.start()
    assert not app.shows(f"{count + 1}: ")
    positions = set()
    for number in range(1, count + 1):
        throw = app.card(f"{number}: ").get_name().split(" with ")[1].split(",")[0]
        app.key(str(number))
        app.wait_for_events(1)
        assert app.events()[0].split()[1] == throw.lower()
        positions.add(app.position())
        app.key("ctrl+z")
        app.wait_for_events(0)
    assert len(positions) == count


@pytest.mark.parametrize("animations", [False, True])
@pytest.mark.parametrize(
    "position, target, moves",
    [
        ("y,y,y,2/y,y,y,17 1 gae,yut,mo 0", "Red: ", 0),
        ("y,y,y,y/y,y,y,17 1 gae,gae,gae 0", "Red: ", 1),
        ("y,y,y,y/y,y,y,17 1 - 1", "Throw the Sticks", 1),
    ],
)
def test_a_double_click_plays_at_most_once(app, position, target, moves, animations):
    app.configure_gtk(animations, double_clicks=True)
    app.give_game(position, "family")
    app.start()
    app.point_at(app.button(target, whole=False))
    run("xdotool", "click", 1, "mousemove_relative", 1, 0, "click", 1)
    app.key("ctrl+comma")
    app.see("Look and Feel")
    app.quit()
    assert len(app.events()) == moves


def test_a_press_that_can_do_nothing_says_why(app):
    app.give_game("y,y,y,19/y,y,y,9 1 geol 0", "exact")
    app.start()
    table = Table(app)
    for target, reason in [
        (table.points[18], "would overshoot the finish"),
        (table.points[8], "belongs to another side"),
        (table.points[11], "can stop there"),
    ]:
        app.click(target)
        app.see(reason)
        app.hear(reason)

    app.drag(table.cards[0], table.points[5])
    app.see("one of its rings")
    assert app.events() == []


def test_a_flick_and_the_prompt_throw_what_space_does(app):
    def flick():
        app.point_at(app.button("Throw the Sticks"))
        run("xdotool", "mousedown", 1, *["mousemove_relative", "--", -40, 12] * 5, "mouseup", 1)

    throws = []
    for throw in (lambda: app.key("space"), flick, lambda: app.click(app.see("Red’s turn!"))):
        app.start("--rules", "classic", "--seed", 4)
        app.wait_for_events(0)
        throw()
        app.wait_for_events(1)
        app.quit()
        throws.append(app.events())
    assert throws == [throws[0]] * 3


def test_the_home_page_shows_what_waits_and_throws(app):
    app.give_game("y,3/y,y 1 gae 0", "family")
    app.start()
    app.activate("win.show", "home")
    app.see("Family · Red · Blue")
    app.see("Short lessons")
    app.click("Throw the Sticks")
    app.wait_until_gone("New Year race game")
    assert app.events() == []
