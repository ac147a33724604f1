"""Start-up, memory, wake-ups and installed size, beside GNOME Chess and an empty window."""

import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from driver import BUILD, SAMPLES, App, run

ROUNDS = 41
IDLE_SECONDS = 60
BENCH = BUILD / "tests/bench"


def start_once(app: App, program: Path) -> tuple[float, float]:
    """Milliseconds to the first frame, and resident MiB a second later."""
    environment = {**app.environment, "LD_PRELOAD": str(BENCH / "libfirst-frame.so"), "G_DEBUG": ""}
    start = time.monotonic()
    with subprocess.Popen([program], env=environment, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        milliseconds = int(process.stdout.readline()) / 1000 - 1000 * start
        time.sleep(1)
        status = Path(f"/proc/{process.pid}/status").read_text()
        process.kill()
    return milliseconds, int(status.split("VmRSS:")[1].split()[0]) / 1024


def install(folder: Path) -> Path:
    """Returns the prefix."""
    run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", folder / "root")
    return next((folder / "root").rglob("bin/yutnori")).parents[1]


def compare_starts(folder: Path, prefix: Path) -> None:
    app, collector, other = (App(folder / name) for name in ("one", "many", "other"))
    for each in (app, collector):
        each.program = prefix / "bin/yutnori"
        each.environment["XDG_DATA_DIRS"] = f"{prefix}/share:/usr/share"
        each.give_sample("nyout-teams.yut")
    for number in range(1000):
        collector.write(
            f"data/yutnori/games/{number}.yut", (SAMPLES / "classic-finished.yut").read_text()
        )

    # All three get a window of the same size.
    other.write("config/glib-2.0/settings/keyfile", "[org/gnome/Chess]\nwidth=1020\nheight=720\n")

    runs = {
        "An empty libadwaita window": (other, BENCH / "empty-window"),
        "GNOME Chess": (other, Path("/usr/games/gnome-chess")),
        "Yutnori, with a game open": (app, app.program),
        "  and 1,000 games in the history": (collector, app.program),
    }
    rounds = [[start_once(*each) for each in runs.values()] for _ in range(ROUNDS)]
    medians = [[statistics.median(figure) for figure in zip(*starts)] for starts in zip(*rounds)]
    for name, (milliseconds, memory) in zip(runs, medians):
        times = f"{milliseconds:4.0f} ms to the first frame ({milliseconds / medians[0][0]:.2f})"
        print(f"{name:33} {times}, {memory:.1f} MiB ({memory / medians[0][1]:.2f})")


def count_wake_ups(folder: Path) -> None:
    app = App(folder / "idle")
    app.configure("sound=true", "show-win-chance=true")
    app.configure_gtk(animations=True)
    app.start("--rules", "classic")
    app.key("space")
    # GLib keeps a finished thread for 15 seconds, in case there is more work.
    time.sleep(20)
    before = app.count_wake_ups()
    time.sleep(IDLE_SECONDS)
    print(f"Wake-ups in {IDLE_SECONDS} s with nobody acting: {app.count_wake_ups() - before}")
    app.quit()


def weigh_install(prefix: Path) -> None:
    size = sum(path.stat().st_size for path in prefix.rglob("*") if path.is_file())
    print(f"Installed size: {size / 2**20:.2f} MiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        installed = install(Path(scratch))
        compare_starts(Path(scratch), installed)
        count_wake_ups(Path(scratch))
        weigh_install(installed)
