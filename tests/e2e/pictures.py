"""Takes pictures of the real window: pictures.py sheets|course|screenshots FOLDER.

sheets       every page on a contact sheet, for each language, style and width
course       every step of every lesson, before and after Show Me, in both languages
screenshots  the pictures in the README and the metainfo
"""

import itertools
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from driver import App, cli, korean, run

SIZES = {"wide": (1020, 720), "narrow": (360, 600)}
RULES = "learning-rules=('', ('classic', uint32 0, 'square'))"
Translate = Callable[[str], str]


def new_app(home: str, language: str, size: str, *settings: str) -> App:
    app = App(home)
    app.configure(f"language='{language}'", f"window-size={SIZES[size]}", RULES, *settings)
    return app


def translator(language: str) -> Translate:
    return lambda text: korean(text) if language == "ko" else text


def visit_pages(app: App, say: Translate) -> Iterator[None]:
    """Stops on each page."""
    app.give_sample("nyout-teams.yut", "data/yutnori/games/a.yut")
    app.give_sample("classic-finished.yut")
    app.give_sample("../format-3/twelve-teams.knockout", "data/yutnori/current.knockout")
    app.start("--seed", 1)
    yield
    pages = "course more-lessons practice new-game house-rules preferences recent statistics"
    pages += " sticks rules group people cards tournament game"
    for page in pages.split():
        app.activate("win.show", page)
        yield
    app.activate("win.moves")
    app.see(say("To the Start"))
    yield
    app.activate("win.review")
    app.see(say("Things to Learn"))
    yield
    app.key("ctrl+Left")
    yield
    for lesson in ("sticks", "board", "capturing", "first-game", "danger"):
        app.activate("win.lesson", lesson)
        yield
    for sample in ("family-four-sides.yut", "real-sticks.yut", "nyout-teams.yut"):
        app.quit()
        app.give_sample(sample)
        app.start()
        app.key("space", "h")
        yield
    app.quit()


def visit_steps(app: App, say: Translate) -> Iterator[str]:
    app.start("--seed", 1)
    for line in cli("lessons").splitlines():
        lesson, steps, _ = line.split("\t")
        app.activate("win.lesson", lesson)
        for step in range(1, int(steps) + 1):
            yield f"{lesson}-{step}"
            if app.shows(say("Show Me")) and lesson != "first-game":
                app.press(say("Show Me"))
                app.see(say("Now you"))
                yield f"{lesson}-{step}-shown"
            app.key("ctrl+Right")
        yield f"{lesson}-end"
    app.quit()


def take_sheets(folder: Path) -> None:
    for language, style, size in itertools.product(("en", "ko"), ("light", "dark"), SIZES):
        with tempfile.TemporaryDirectory() as home:
            coach = ["show-risk=true", "show-win-chance=true"] if style == "dark" else []
            app = new_app(home, language, size, f"style='{style}'", *coach)
            pictures: list[str] = []
            for _ in visit_pages(app, translator(language)):
                pictures.append(f"{home}/{len(pictures)}.png")
                app.screenshot(pictures[-1])
            tile = "4x" if size == "wide" else "7x"
            sheet = folder / f"{language}-{style}-{size}.png"
            run(
                "montage",
                *pictures,
                "-background",
                "gray",
                "-tile",
                tile,
                "-geometry",
                "+4+4",
                sheet,
            )


def take_course(folder: Path) -> None:
    for language, size in (("en", "wide"), ("ko", "narrow")):
        with tempfile.TemporaryDirectory() as home:
            app = new_app(home, language, size)
            for number, name in enumerate(visit_steps(app, translator(language))):
                app.screenshot(folder / f"{language}-{number:03}-{name}.png")


def take_screenshots(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        app = new_app(home, "en", "wide", RULES.replace("classic", "family"))
        players = ("person Mina", "strong")
        app.give_game("y,2,10+10/y,y,5,13 1 - 1", "family", players, "sticks app\nseed 164\n")
        app.start()
        app.screenshot(folder / "throw.png")
        app.key("space")
        app.card("1: ")
        app.key("h")
        app.button("Play It")
        time.sleep(2)
        app.screenshot(folder / "game.png")
        app.activate("language", "ko")
        app.activate("win.lesson", "capturing")
        app.screenshot(folder / "lesson.png")
        app.quit()


if __name__ == "__main__":
    takers = {"sheets": take_sheets, "course": take_course, "screenshots": take_screenshots}
    if len(sys.argv) != 3 or sys.argv[1] not in takers:
        sys.exit(__doc__)
    Path(sys.argv[2]).mkdir(parents=True, exist_ok=True)
    takers[sys.argv[1]](Path(sys.argv[2]))
