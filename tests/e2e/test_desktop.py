"""The app among a desktop's other programs."""

import configparser
import re

import pytest
from driver import APP_ID, BUILD, korean, run, wait_for


def give_viewer(app, name, desktop_id=None, folder="bin"):
    """A program that notes what it was asked to show. With an id, it is the one for “help:”."""
    note = app.home / f"{name}.note"
    program = app.write(f"{folder}/{name}", f'#!/bin/sh\necho "$LANGUAGE $*" >"{note}"\n')
    program.chmod(0o755)
    if desktop_id is not None:
        entry = f"[Desktop Entry]\nType=Application\nName={name}\nExec={program} %u\n"
        app.write(f"data/applications/{desktop_id}.desktop", entry)
        default = f"[Default Applications]\nx-scheme-handler/help={desktop_id}.desktop\n"
        app.write("config/mimeapps.list", default)
    return note


def press_f1(app):
    app.start("--language", "ko", PATH=str(app.home / "bin"))
    app.key("F1")


@pytest.mark.parametrize("kind", ["in the path", "a Flatpak"])
def test_f1_opens_yelp(app, kind):
    other = give_viewer(app, "khelpcenter", "org.kde.khelpcenter")
    if kind == "in the path":
        yelp = give_viewer(app, "yelp")
    else:
        yelp = give_viewer(app, "yelp", "org.gnome.Yelp", "elsewhere")
    press_f1(app)
    said = wait_for(lambda: yelp.exists() and yelp.read_text(), "Yelp")
    assert re.fullmatch(r"ko .*/ko/yutnori/index\.page\n", said) and not other.exists()


def test_f1_shows_the_rules_rather_than_another_viewer(app):
    other = give_viewer(app, "khelpcenter", "org.kde.khelpcenter")
    press_f1(app)
    app.find(korean("Capturing"), "label")
    assert not other.exists()


def test_the_desktop_file_names_the_windows_class(app):
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(BUILD / f"data/{APP_ID}.desktop", encoding="utf-8")
    app.start()
    _, window_class = re.findall('"(.*?)"', run("xprop", "-id", app.window, "WM_CLASS"))
    assert entry["Desktop Entry"]["StartupWMClass"] == window_class
