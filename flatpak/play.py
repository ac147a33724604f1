"""play.py PICTURE plays a whole game in Korean in the installed Flatpak, on an English desktop."""

import subprocess
import sys
import tempfile
from pathlib import Path

from driver import APP_ID, App, run, wait_for


def play(home: Path, picture: str) -> None:
    app = App(home)
    own = home / ".var/app" / APP_ID
    app.save = own / "data/yutnori/current.yut"
    app.write(own / "config/gtk-4.0/settings.ini", "[Settings]\ngtk-enable-animations=0\n")
    for name in ("GSETTINGS_SCHEMA_DIR", "YUTNORI_LOCALE_DIR", "YUTNORI_HELP_DIR", "G_DEBUG"):
        del app.environment[name]

    command = ["flatpak", "run", "--user", APP_ID, "--language=ko", "--rules=classic", "--seed=1"]
    with subprocess.Popen(command, env=app.environment) as process:
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^윷놀이$"]
        app.window = run(*search, timeout=60).split()[0]
        run("xdotool", "windowactivate", "--sync", app.window)
        app.key(*["space", "Return"] * 250)
        wait_for(lambda: len(app.events()) > 40, "the game")
        app.screenshot(picture)
        app.key("ctrl+q")
        assert process.wait(30) == 0

    replay = ["flatpak", "run", "--user", "--command=yutnori-cli", APP_ID, "replay", app.save]
    end = run(*replay, env=app.environment).strip()
    assert end.endswith("- 0"), end
    print(f"Played to {end}; see {picture}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        play(Path(scratch), sys.argv[1])
