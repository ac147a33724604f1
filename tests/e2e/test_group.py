"""A household, a class and a hall, each from start to end."""

import contextlib
import re

import pytest
from driver import SAMPLES, GLib, get_role, has_state, run, wait_for
from party import TALL, type_text
from test_print import print_to_file, read_print, start_with_documents_in

PUPILS = [f"Pupil {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]
DECK = {"사과": "apple", "<b>배</b> & %s": "pear"}
TEAMS = [f"Team {letter}" for letter in "ABCDEFGHIJKL"]


def read(path):
    return path.read_text(encoding="utf-8") if path.exists() else ""


def find_text_area(app):
    def search():
        return next(
            (
                n
                for n in app.nodes(from_end=True)
                if has_state(n, "MULTI_LINE") and has_state(n, "EDITABLE")
            ),
            None,
        )

    return wait_for(search, "a text area")


def fill_in_list(app, name, text):
    """Puts the text in whole, as a paste does."""
    app.wait_for_dialog()
    wait_for(lambda: has_state(app.find("Name", "text"), "FOCUSED"), "the focus")
    type_text(name)
    wait_for(lambda: app.find("Name", "text").get_character_count() == len(name), name)
    assert find_text_area(app).set_text_contents(text)


def press_in_dialog(app, label):
    """Returns once the dialog has gone."""

    def search():
        buttons = (node for node in app.nodes() if get_role(node) == "push button")
        return next(
            (node for node in buttons if node.get_name().replace("_", "").endswith(label)), None
        )

    button = wait_for(search, label)
    wait_for(lambda: has_state(button, "SENSITIVE"), label)
    assert button.do_action(0)
    wait_for(lambda: search() is None, "the dialog to close")


def add_person(app, name):
    app.press("Add Person…")
    app.wait_for_dialog()
    wait_for(lambda: has_state(app.find("Name", "text"), "FOCUSED"), "the focus")
    type_text(name)
    app.key("Return")
    app.see(f"Options for {name}")


def begin_learning_as(app, name):
    app.activate("win.show", "home")
    app.press("Learn to Play")
    assert read_progress(app, name) == "No lessons yet"
    app.press(name)
    app.see(f"{name} is learning")


def read_progress(app, name):
    """Older GTK adds the page's name to the description of the button that has the focus."""
    return app.button(name).get_description().split(". ")[0]


def test_two_learners_keep_separate_progress(app):
    app.give_sample("settings.keyfile", "config/glib-2.0/settings/keyfile")
    app.start("--language", "en")
    app.activate("sound")
    before = read_progress(app, "Learn to Play")
    assert before.startswith("Next: ")

    app.activate("win.show", "people")
    add_person(app, "Mina")
    begin_learning_as(app, "Mina")
    app.press("With a Korean family", whole=False)
    app.press("Start Learning")
    app.press("Skip", whole=False)
    wait_for(lambda: re.search(r"people/\w+\]\n(.+\n)*finished-steps", app.settings()), "a step")
    app.quit()

    app.start("--language", "en")
    app.press("Learn to Play")
    assert read_progress(app, "Me") == before
    assert read_progress(app, "Mina") == "Next: The Sticks"
    steps = r"finished-steps=(.*)"
    first, second = re.findall(steps, app.settings())
    assert [first] == re.findall(steps, read(SAMPLES / "settings.keyfile"))
    assert second == "['race/new-year']"


def play_on(app, seen):
    """One press, whatever is due."""
    if any(app.matching("Show Answer", "push button")):
        front = next(text for text in DECK if any(app.matching(text, "label")))
        assert not app.shows(DECK[front])
        app.press("Show Answer")
        app.see(DECK[front])
        app.press("Done")
        app.wait_until_gone("A card for")
        seen.append(front)
    else:
        count = len(app.events())
        app.activate("win.show", "game")
        app.key("space" if app.position().endswith("- 1") else "Return")
        wait_for(lambda: len(app.events()) > count, "the next event")


def test_a_class_plays_a_timed_game_with_its_own_deck(app):
    app.configure(TALL, "card-spaces=[uint32 1, 2, 3, 4, 6, 7]")
    start_with_documents_in(app, app.home)
    app.press("For a Group")
    app.press("Cards")
    app.press("New Deck…")
    fill_in_list(app, "Fruit", "a\n\n" + "b" * 301)
    app.see("Line 3: A card can have 300 characters at most")
    find_text_area(app).set_text_contents("".join(f" {a}\t{b}\r\n\r\n" for a, b in DECK.items()))
    press_in_dialog(app, "Save")
    app.see("2 cards · 사과")
    app.key("ctrl+p")
    print_to_file(app)
    assert "사과apple<b>배</b>&%spear" in read_print(app)

    app.activate("win.show", "people")
    app.press("New List…")
    fill_in_list(app, "Class", "".join(f"{n}\t{name}\n" for n, name in enumerate(PUPILS, 1)))
    press_in_dialog(app, "Save")
    app.press("Deal into Teams")
    assert app.find("Time Limit in Minutes", "spin button").set_current_value(30)
    app.press("Start Game")
    sides = wait_for(lambda: read(app.save).split("\nside ")[1:], "the save")
    assert [side.count("member person Pupil") for side in sides] == [12, 12]

    seen = []
    while len(seen) < 2:
        play_on(app, seen)
    assert sorted(seen) == sorted(DECK)

    wait_for(lambda: "clock 0\n" not in read(app.save), "the clock to be saved")
    app.quit()
    app.write(app.save, re.sub(r"clock \d+", "clock 1799", read(app.save)))
    app.start()
    app.see("Last Round")
    app.see("Steps left: ")
    while not app.shows("had the fewest steps left"):
        play_on(app, seen)
    app.see("Cards done: ")


def test_a_typed_deck_is_discarded_only_after_asking(app):
    app.start()
    app.activate("win.show", "cards")
    app.press("New Deck…")
    app.wait_for_dialog()
    wait_for(lambda: has_state(app.find("Name", "text"), "FOCUSED"), "the focus")
    app.key("Return", "a")
    wait_for(lambda: find_text_area(app).get_character_count() == 1, "the card")
    app.key("Escape")
    app.see("Discard Your Changes?")
    press_in_dialog(app, "Discard")
    app.wait_until_gone("Type or paste one card")
    assert not list(app.data.glob("decks/*"))


def test_a_screen_reader_may_ask_for_a_dialog_that_has_gone(app):
    app.start()
    app.activate("win.show", "cards")
    app.press("New Deck…")
    app.wait_for_dialog()
    app.press("Add from a Text File…")
    app.see("Open Text File")
    wait_for(lambda: run("xdotool", "getactivewindow", "getwindowname") == "Open Text File\n", "it")
    app.key("Escape")
    wait_for(lambda: app.root.get_child_count() == 2, "the chooser to close")
    with contextlib.suppress(GLib.Error):
        app.root.get_child_at_index(2)
    app.see("Add from a Text File…")


def enter_next(app, table):
    count = read(table).count("\nwon ")
    app.press("Enter Winner")
    app.wait_for_dialog()
    press_in_dialog(app, app.button(" Won", whole=False).get_name())
    wait_for(lambda: read(table).count("\nwon ") > count, "the result")


def test_twelve_teams_reach_a_champion_across_a_kill(app):
    table = app.data / "current.knockout"
    app.configure("play-for-third=true")
    start_with_documents_in(app, app.home)
    app.press("For a Group")
    app.press("Knock-out")
    assert find_text_area(app).set_text_contents(
        "\n".join(f"1. {team}: Mina, Joon" for team in TEAMS)
    )
    app.see("12 teams · 4 go straight")
    app.press("Make the Draw")
    app.press("Play on Screen")
    wait_for(lambda: "\nticket " in read(app.save), "the game")
    app.kill()

    app.start()
    app.activate("win.show", "tournament")
    assert app.button("Game 1: ", whole=False).get_name().endswith(", begun on screen")
    app.kill()

    # The same game, one throw from its end.
    app.write(app.save, read(app.save).replace("\nend", "position h,20/y,y 1 gae 0\nend"))
    app.start()
    app.see("Game 1 · Round of 16")
    app.card("1: ").do_action(0)
    app.press("Back to the Table")
    for _ in range(4):
        enter_next(app, table)
    app.kill()

    app.start()
    app.see("Up next: Game 6 · Quarter-final")
    first = app.button("Game 1: ", whole=False)
    loser = re.fullmatch(r"Game 1: (.+) vs (.+), won by \1", first.get_name())[2]
    first.do_action(0)
    app.press(f"No, {loser} Won")
    app.see("will have to be played again:\n\nGame 5: ")
    press_in_dialog(app, "Change Result")
    app.see("Up next: Game 5 · Quarter-final")
    assert loser in app.button("Game 5: ", whole=False).get_name()

    app.key("ctrl+p")
    print_to_file(app)
    printed = read_print(app)
    assert all(team.replace(" ", "") in printed for team in TEAMS)
    for _ in range(8):
        enter_next(app, table)
    app.see("Champions: Team ")
    app.see("Mina and Joon")
    app.see("3rd · Team ")


def test_a_damaged_knock_out_is_named_and_kept(app):
    text = read(SAMPLES / "../format-3/twelve-teams.knockout").replace("won 1 2", "won 1 9")
    app.write("data/yutnori/current.knockout", text)
    app.start()
    app.activate("win.show", "tournament")
    app.see("That team is not in game 1")
    app.press("Set It Aside and Start Again")
    wait_for(lambda: read(app.data / "unreadable-1.knockout") == text, "the file to be kept")
    app.wait_until_gone("That team is not in game 1")


HOLDS = {
    "key": (["keydown", "space"], ["keyup", "space"]),
    "pointer": (["mousedown", 1], ["mouseup", 1]),
}


@pytest.mark.parametrize("hold", HOLDS)
def test_throw_by_hand(app, hold):
    down, up = HOLDS[hold]
    app.configure("throw-by-hand=true")
    app.give_game("y,y/y,y 1 - 1", more="seed 3\n")
    app.start()
    app.see("Hold, Then Let Go")
    app.point_at(app.button("Throw the Sticks"))
    # How long it is held is the very input.
    run("xdotool", *down, "sleep", 1.3, "key", "Escape", *up)
    run("xdotool", *down, "sleep", 1.3, *up)
    app.see("Too hard, Red!")
    assert app.events() == ["throw nak hard"]

    def throw_gently():
        """A press does nothing if it is taken for the second half of a double click."""
        run("xdotool", *down, *up)
        return len(app.events()) > 1

    wait_for(throw_gently, "a second throw")
    assert re.fullmatch("throw (do|gae|geol|yut|mo)", app.events()[1])


def test_people_come_and_go_in_a_game(app):
    app.configure(TALL)
    app.give_game("y,y/y,y/y,y 1 - 1", players=["person A", "person B", "person C"])
    app.start()
    app.activate("win.players")
    app.click(app.find("A · Here"))
    app.click(
        next(
            node
            for node in app.matching("Real Sticks")
            if get_role(node) != "label" and node.get_child_count() > 0
        )
    )
    entry = wait_for(lambda: list(app.matching("Add a Latecomer", "text")), "the entries")[1]
    assert entry.set_text_contents("D")
    wait_for(lambda: entry.get_character_count() == 1, "the name")
    app.press("Back to the Game")
    app.see_turn("B")
    app.press("Gae")
    app.card("1: ").do_action(0)
    app.press("Change B’s Gae")
    app.see_turn("B")
    wait_for(lambda: "latecomer person D\n" in read(app.save) and not app.events(), "the save")


def test_someone_is_excused_before_the_game(app):
    app.configure(TALL, "throw-by-hand=true")
    app.start()
    app.activate("win.show", "house-rules")
    app.press("Excuse…")
    app.wait_for_dialog()
    wait_for(lambda: app.focused().get_name() == "Red", "the first person")
    app.key("space", "Escape")
    app.wait_until_gone("Who Is Excused?")
    app.activate("win.show", "new-game")
    app.press("Start Game")
    app.see_turn("Red")
    assert not app.shows("Hold, Then Let Go")


def test_two_people_see_nothing_new(app):
    app.start()
    app.key("ctrl+n")
    app.see("Real Sticks")
    assert not app.shows("Time Limit") and not app.shows("Cards")
    app.press("Start Game")
    app.see_turn("Red")
    assert not app.shows("Change Players")


def test_a_team_is_renamed_after_the_draw(app):
    text = read(SAMPLES / "../format-3/twelve-teams.knockout")
    first, second = re.findall(r"^team (.+)$", text, re.MULTILINE)[:2]
    app.write("data/yutnori/current.knockout", text)
    app.start()
    app.activate("win.show", "tournament")
    app.press("Rename a Team")
    app.wait_for_dialog()
    assert app.find("New Name", "text").set_text_contents(second)
    app.see("Another team has this name")
    assert app.find("New Name", "text").set_text_contents("<b>Magpies & %s")
    press_in_dialog(app, "Rename")
    app.see("<b>Magpies & %s")
    stored = read(app.data / "current.knockout")
    assert stored == text.replace(f"team {first}\n", "team <b>Magpies & %s\n")
