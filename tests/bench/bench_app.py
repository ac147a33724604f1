"""Start-up, memory, answers, wake-ups and size, beside GNOME Chess and an empty window."""

import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from driver import BUILD, SAMPLES, App, run
from recorder import sound_server

ROUNDS = 41
ANSWER_ROUNDS = 5
IDLE_SECONDS = 5
TURNS = 10
BENCH = BUILD / "tests/bench"


def read_memory(pid: int) -> float:
    """Resident MiB."""
    return int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def start_once(app: App, program: Path) -> tuple[float, float, float]:
    """Milliseconds to the first frame, resident MiB a second later, and the main thread's ms."""
    environment = {**app.environment, "LD_PRELOAD": str(BENCH / "libfirst-frame.so"), "G_DEBUG": ""}
    start = time.monotonic()
    with subprocess.Popen([program], env=environment, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        painted, busy = (int(field) / 1000 for field in process.stdout.readline().split())
        time.sleep(1)
        memory = read_memory(process.pid)
        process.kill()
    return painted - 1000 * start, memory, busy


def install(folder: Path) -> Path:
    """Returns the prefix."""
    run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", folder / "root")
    return next((folder / "root").rglob("bin/yutnori")).parents[1]


def compare_starts(folder: Path, prefix: Path) -> tuple[float, float]:
    """Returns an empty window's main-thread ms before its first frame, and Chess's MiB."""
    app, collector, other = (App(folder / name) for name in ("one", "many", "other"))
    for each in (app, collector):
        each.program = prefix / "bin/yutnori"
        each.environment["XDG_DATA_DIRS"] = f"{prefix}/share:/usr/share"
        each.give_sample("nyout-teams.yut")
        each.configure("sound=true")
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
    chess = medians[1]
    for name, (milliseconds, memory, _) in zip(runs, medians):
        times = f"{milliseconds:4.0f} ms to the first frame ({milliseconds / chess[0]:.2f})"
        print(f"{name:33} {times}, {memory:.1f} MiB ({memory / chess[1]:.2f})")
    return medians[0][2], chess[1]


def time_answers(empty: float) -> None:
    """A page opens for the first time only once in a run, so each figure is a median of runs."""
    figure = re.compile(r"\d+\.\d+|\d+(?= ms)")
    reports = [run(BENCH / "bench-answers", empty) for _ in range(ANSWER_ROUNDS)]
    samples = zip(*map(figure.findall, reports), strict=True)
    medians = (sorted(each, key=float)[ANSWER_ROUNDS // 2] for each in samples)
    print(figure.sub(lambda _: next(medians), reports[0]), end="", flush=True)


def weigh_play(folder: Path, prefix: Path, chess: float) -> None:
    """With a sound server of its own, so that the sounds are really played."""
    app = App(folder / "play")
    app.program = prefix / "bin/yutnori"
    app.environment["XDG_DATA_DIRS"] = f"{prefix}/share:/usr/share"
    app.configure("sound=true")
    app.configure_gtk(animations=True)
    with sound_server(folder) as server:
        app.start("--rules", "family", "--seed", 1, PULSE_SERVER=server["PULSE_SERVER"])
        turns, seat = 0, "1"
        while turns < TURNS:
            app.key("Next")
            time.sleep(1.6)
            turns += seat != (seat := app.position().split()[1])
        memory = read_memory(app.process.pid)
        app.quit()
    print(f"After {TURNS} turns with sound: {memory:.1f} MiB ({memory / chess:.2f})")


def count_wake_ups(folder: Path) -> None:
    app = App(folder / "idle")
    app.configure("sound=true", "show-win-chance=true")
    app.configure_gtk(animations=True)
    app.give_sample("classic-finished.yut", "data/yutnori/games/old.yut")
    app.start("--rules", "classic")
    app.key("space")
    print(f"Wake-ups in {IDLE_SECONDS} s with nobody acting:", end="")
    for page in app.visit_pages():
        # GLib keeps a finished thread for 15 seconds, and a text view its layouts for 20.
        time.sleep(23)
        before = app.count_wake_ups()
        time.sleep(IDLE_SECONDS)
        print(f" {page} {app.count_wake_ups() - before}", end="", flush=True)
    print()
    app.quit()


def weigh_install(prefix: Path) -> None:
    size = sum(path.stat().st_size for path in prefix.rglob("*") if path.is_file())
    print(f"Installed size: {size / 2**20:.2f} MiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        installed = install(Path(scratch))
        empty, chess = compare_starts(Path(scratch), installed)
        time_answers(empty)
        weigh_play(Path(scratch), installed, chess)
        count_wake_ups(Path(scratch))
        weigh_install(installed)
