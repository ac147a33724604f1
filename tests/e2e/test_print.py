import re
from xml.etree import ElementTree

import pytest
from driver import BUILD, get_role, has_state, korean, run, wait_for

PAPERS = {"iso_a4": (595, 842), "na_letter": (612, 792)}
# The longest wording of every rule, all at once.
WORDIEST = (
    "classic,paths=straight,shortcuts=optional,finish=exact,stacking=optional,capture=always,"
    "banking=yes,backdo=yes,teams=yes,flat=60,nak=5"
)
PARTY = f"{WORDIEST},places=yes,nakloses=turn,emptyback=last,trap=10+25,twin=24"
# For each rule set: what its page must say, what it must not, and the lengths of its ways round.
CASES = {
    "classic": (["Take no shortcut"], ["“beck-toh”", "“nahk”"], [11, 16, 16, 20]),
    "exact": (
        ["If you stop on a shortcut corner, you can choose: take the shortcut, or go straight on."],
        [],
        [16, 16, 20],
    ),
    "nyout": (["Stop on the third corner"], ["“beck-toh”"], [11, 16, 21, 20]),
    "family": (["“beck-toh”", "Stop on the second corner"], ["“nahk”"], [11, 16, 16, 20]),
    WORDIEST: (["“beck-toh”", "“nahk”", "Teams", "The Sticks"], [], [16, 16, 20]),
    PARTY: (
        ["Traps", "Twins", "Back-do with Nothing on the Board", "Second and Third Place"],
        [],
        [16, 20],
    ),
}
ALWAYS = ["“doh”", "“geh”", "“gull”", "“yoot”", "“moh”", "sheep", "Getting Home", "What to Shout"]
QUARTER_INCH = 18


def read_page(path, page):
    """Without spaces, since lines break anywhere."""
    return "".join(run("pdftotext", "-raw", "-f", page, "-l", page, path, "-").split())


def find_words(path):
    pages = ElementTree.fromstring(run("pdftotext", "-bbox", path, "-")).findall(".//{*}page")
    sides = ["xMin", "yMin", "xMax", "yMax"]
    return [[(w.text, *(float(w.get(side)) for side in sides)) for w in page] for page in pages]


def overlap(one, other):
    width = min(one[3], other[3]) - max(one[1], other[1])
    height = min(one[4], other[4]) - max(one[2], other[2])
    return width > 1 and height > 1


@pytest.mark.parametrize("rules", CASES)
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("language", ["en", "ko"])
def test_two_vector_pages_hold_the_rules_and_a_board(app, language, paper, rules):
    def say(text):
        if language == "ko":
            text = korean(f"sheet\4{text}" if text.startswith("“") else text)
        return "".join(text.split())

    path = app.home / "sheet.pdf"
    run(BUILD / "tests/e2e/export-sheet", language, paper, rules, path, env=app.environment)

    size = re.search(r"Page size: +(\S+) x (\S+)", run("pdfinfo", path)).groups()
    assert tuple(round(float(side)) for side in size) == PAPERS[paper]
    assert run("pdfimages", "-list", path).splitlines()[2:] == []

    wanted, unwanted, ways = CASES[rules]
    text = read_page(path, 1)
    assert [words for words in ALWAYS + wanted if say(words) not in text] == []
    assert [words for words in unwanted if say(words) in text] == []
    assert [int(steps) for steps in re.findall(r"(\d\d)(?:steps|칸)", text)] == ways
    paragraphs = text.partition(say("How to Play"))[2]
    assert paragraphs.count(say("%s (House Rule)")[2:]) == {WORDIEST: 8, PARTY: 13}.get(rules, 0)
    if rules == WORDIEST:
        lines = run("pdftotext", "-raw", path, "-")
        assert {"en": "1 step\nback", "ko": "뒤로\n한 칸"}[language] in lines
    assert say("Pieces to Cut Out") in read_page(path, 2)
    key = korean("sheet\4Trap") if language == "ko" else "Trap"
    assert (key in read_page(path, 2)) == (rules == PARTY)

    pages = find_words(path)
    width, height = PAPERS[paper]
    assert len(pages) == 2
    for words in pages:
        for index, word in enumerate(words):
            _, left, top, right, bottom = word
            assert min(left, top, width - right, height - bottom) >= QUARTER_INCH, word
            assert bottom - top >= 7, word
            assert not any(overlap(word, other) for other in words[:index]), word


def start_with_documents_in(app, folder):
    app.write("config/user-dirs.dirs", f'XDG_DOCUMENTS_DIR="{folder}"\n')
    app.start()


def print_to_file(app):
    app.wait_for_dialog()
    dialog = app.find("Print", "dialog")
    button = next(
        node
        for node in app.nodes(dialog, from_end=True)
        if get_role(node) == "push button" and node.get_name().endswith("Print")
    )

    # GTK hides its list of printers from the accessibility bus.
    def choose_first_printer():
        app.key("Tab", "Home")
        return has_state(button, "SENSITIVE")

    wait_for(choose_first_printer, "a printer")
    assert button.do_action(0)


def read_print(app):
    path = app.home / "Yutnori.pdf"
    wait_for(lambda: path.exists() and b"%%EOF" in path.read_bytes(), "the PDF")
    return read_page(path, 1)


def test_a_game_shows_and_prints_its_own_rules(app):
    app.give_game("y,3/y,y 1 gae 0", "exact,capture=none")
    start_with_documents_in(app, app.home)
    app.key("ctrl+r")
    app.see("That earns no throw.")
    assert not app.shows("Rule Set")
    app.key("ctrl+p")
    print_to_file(app)
    assert "ExactwithHouseRules" in read_print(app)


def test_outside_a_game_the_rule_set_is_chosen_by_keyboard_and_printed(app):
    app.configure("window-size=(360, 600)")
    app.give_game("y,3/y,y 1 gae 0", "exact")
    start_with_documents_in(app, app.home)
    app.card("1: ")
    app.key("alt+Left")
    app.see("Learn to Play")
    app.key("ctrl+r")
    app.see("No stick is marked")
    assert not app.shows("stops exactly on the start corner")

    app.key("Return")
    app.find("Family", "label")
    app.key("Home", "Down", "Return")
    app.see("When only the marked stick is flat")
    assert app.size()[0] <= 360
    app.press("Print the Rules and a Board")
    print_to_file(app)
    assert "Rules:Family" in read_print(app)


def test_a_print_that_fails_says_so(app):
    start_with_documents_in(app, app.home / "missing")
    app.key("ctrl+p")
    print_to_file(app)
    app.see("No such file or directory")


def test_the_app_can_end_while_the_dialog_is_open(app):
    start_with_documents_in(app, app.home)
    app.key("ctrl+p")
    app.wait_for_dialog()
    app.quit()
