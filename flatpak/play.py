"""play.py FOLDER asks the installed Flatpak for Korean on an English desktop, and leaves pictures.

With the host's fonts it plays a whole game. Without them it must turn to English, and say why.
"""

import contextlib
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from driver import APP_ID, App, run, wait_for

OWN = Path(".var/app") / APP_ID
NO_HOST_FONTS = """<fontconfig>
  <selectfont><rejectfont><glob>/run/host/*</glob></rejectfont></selectfont>
</fontconfig>
"""


def new_app(home: str) -> App:
    app = App(home)
    app.save = app.home / OWN / "data/yutnori/current.yut"
    app.write(OWN / "config/gtk-4.0/settings.ini", "[Settings]\ngtk-enable-animations=0\n")
    for name in ("GSETTINGS_SCHEMA_DIR", "YUTNORI_LOCALE_DIR", "YUTNORI_HELP_DIR", "G_DEBUG"):
        del app.environment[name]
    return app


@contextlib.contextmanager
def running(app: App, title: str) -> Iterator[None]:
    command = ["flatpak", "run", "--user", APP_ID, "--language=ko", "--rules=classic", "--seed=1"]
    with subprocess.Popen(command, env=app.environment) as process:
        try:
            search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", f"^{title}$"]
            app.window = hex(int(run(*search, timeout=60).split()[0]))
            yield
            run("xdotool", "windowactivate", "--sync", app.window)
            app.key("ctrl+q")
            assert process.wait(30) == 0
        finally:
            process.kill()


def play_in_korean(app: App, picture: Path) -> None:
    with running(app, "윷놀이"):
        run("xdotool", "windowactivate", "--sync", app.window)
        app.key(*["space", "Return"] * 250)
        wait_for(lambda: len(app.events()) > 40, "the game")
        app.screenshot(picture)

    replay = ["flatpak", "run", "--user", "--command=yutnori-cli", APP_ID, "replay", app.save]
    end = run(*replay, env=app.environment).strip()
    assert end.endswith("- 0"), end
    print(f"With the host's fonts: played in Korean to {end}; see {picture}")


def count_windows() -> int:
    return run("xprop", "-root", "_NET_CLIENT_LIST").count("0x")


def fall_back_to_english(app: App, picture: Path) -> None:
    app.write(OWN / "config/fontconfig/fonts.conf", NO_HOST_FONTS)
    with running(app, "Yutnori"):
        wait_for(lambda: count_windows() == 2, "the notice")
        app.wait_for_dialog()
        main, app.window = app.window, run("xdotool", "getactivewindow").strip()
        app.screenshot(picture)
        app.window = main
        app.key("Escape")
        wait_for(lambda: count_windows() == 1, "the notice to go")
    print(f"Without them: English, and a notice; see {picture}")


if __name__ == "__main__":
    for check, name in [(play_in_korean, "playing.png"), (fall_back_to_english, "no-font.png")]:
        with tempfile.TemporaryDirectory() as scratch:
            check(new_app(scratch), Path(sys.argv[1]) / name)
