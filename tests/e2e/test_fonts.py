"""On a system with no Hangul font, nothing of the app's own is drawn as boxes."""

import re

import pytest
from driver import BUILD, cli, run, wait_for

HANGUL = re.compile("[\u1100-\u11ff\u3130-\u318f\uac00-\ud7a3]")
NOTICE = "Korean Needs a Font"


@pytest.fixture(autouse=True)
def no_hangul_font(app):
    fonts = app.home / "fonts"
    fonts.mkdir()
    for pattern in ("Cantarell", "Cantarell:bold", ":color=true"):
        path = run("fc-match", "--format=%{file}", pattern)
        if not (link := fonts / path.rpartition("/")[2]).exists():
            link.symlink_to(path)
    text = f"<fontconfig><dir>{fonts}</dir><cachedir>{app.home}/cache</cachedir></fontconfig>"
    app.environment["FONTCONFIG_FILE"] = str(app.write("fonts.conf", text))
    assert run("fc-list", env=app.environment) and not run(
        "fc-list", ":lang=ko", env=app.environment
    )


def find_hangul(app):
    def read():
        return [text for node in app.nodes() for text in (node.get_name(), node.get_description())]

    return [text for text in wait_for(read, "a steady page") if HANGUL.search(text)]


def close_notice(app):
    app.see(NOTICE)
    app.see("fonts-nanum")
    assert find_hangul(app) == []
    app.wait_for_dialog()
    app.key("Escape")
    app.wait_until_gone(NOTICE)


def test_a_korean_desktop_gets_english_pages_and_is_told_why(app):
    app.give_game("y,y/y,y 1 geol 0", "family")
    app.start(LC_ALL="", LANG="ko_KR.UTF-8")
    close_notice(app)
    app.card("1: ")
    for page in app.visit_pages():
        assert find_hangul(app) == [], page

    app.activate("win.show", "home")
    app.find("Yutnori", "label")
    app.key("F10")
    wait_for(lambda: app.focused().get_name() == "Korean" or app.key("Down"), "the language")
    assert find_hangul(app) == []
    app.key("Escape")
    for action, text in [("win.about", "The Yutnori developers"), ("win.shortcuts", "In a Game")]:
        app.activate(action)
        app.see(text)
        assert find_hangul(app) == [], action


@pytest.mark.parametrize("lesson", ["sticks", "home"])
def test_lessons_name_the_throws_in_english_alone(app, lesson):
    steps = next(
        line.split("\t")[1]
        for line in cli("lessons").splitlines()
        if line.startswith(f"{lesson}\t")
    )
    app.start("--lesson", lesson)
    answers = 0
    for step in range(1, int(steps) + 1):
        app.see(f"Step {step} of")
        assert find_hangul(app) == [], step
        answers += any(app.matching("Geol", "push button"))
        app.key("ctrl+Right")
    assert answers > 0 and not app.shows(NOTICE)


def test_korean_stays_chosen_until_there_is_a_font(app):
    app.give_game("y/y 1 - 1", players=["person 할머니", "person"])
    app.start()
    app.see_turn("할머니")
    assert not app.shows(NOTICE)
    app.activate("language", "ko")
    app.see(NOTICE)
    app.quit()
    assert "language='ko'" in app.settings()

    app.start()
    app.see(NOTICE)
    app.quit()

    del app.environment["FONTCONFIG_FILE"]
    app.start()
    app.see("할머니 차례예요!")
    assert app.root.get_child_count() == 1


def test_the_systems_errors_are_in_english_too(app):
    app.start(app.home / "missing.yut", LC_ALL="", LANG="ko_KR.UTF-8")
    app.see("No such file")


def test_the_flag_is_answered_too(app):
    app.start("--language", "ko")
    close_notice(app)
    app.button("Play a Game")


def test_the_printed_calls_are_romanised(app):
    path = app.home / "sheet.pdf"
    run(BUILD / "tests/e2e/export-sheet", "ko", "iso_a4", "family,nak=5", path, env=app.environment)
    text = run("pdftotext", path, "-")
    assert "Jabatda!" in text and not re.search("(Yutnori|Geol|Nak) ·", text)
    assert not HANGUL.search(text)
