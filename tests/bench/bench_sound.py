"""bench_sound.py BUILD records steps through a sound server of its own, with a core kept busy."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from recorder import Environment, find_knocks, read_knock, record, running, sound_server

KNOCKS = 5
MOVES = 20
LIMIT_MS = 50
REST_SECONDS = 3
IDLE_SECONDS = 20


def play(player: subprocess.Popen, count: int, interval_ms: int) -> list[tuple[float, float]]:
    """When each call began and ended, in seconds."""
    assert player.stdin and player.stdout
    player.stdin.write(f"{count} {interval_ms}\n".encode())
    times = [int(word) / 1e6 for word in player.stdout.readline().split()]
    return list(zip(times[::2], times[1::2]))


def report(name: str, calls: list[tuple[float, float]], heard: np.ndarray) -> None:
    delays = []
    for called, _ in calls:
        # The window is one fast step long, so that no knock counts twice. It opens early,
        # since the null sink hands over each block of 5 ms before it is due.
        near = [max(delay, 0) for delay in (heard - called) * 1000 if -5 <= delay < 80]
        delays += near[:1]
    prompt = sum(delay <= LIMIT_MS for delay in delays)
    print(f"{name:24} {len(delays)} of {len(calls)} whole, {prompt} within {LIMIT_MS} ms", end="")
    if delays:
        print(f"; median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms", end="")
    print()


def measure_delays(player: subprocess.Popen, knock: np.ndarray, env: Environment) -> None:
    calls: dict[str, list[tuple[float, float]]] = {}
    with record(env) as recording, running("sh", "-c", "while :; do :; done"):
        time.sleep(REST_SECONDS)
        calls["The first sound"] = play(player, 1, 0)
        for interval in (170, 85):
            for _ in range(MOVES):
                time.sleep(0.3)
                calls.setdefault(f"Steps {interval} ms apart", []).extend(
                    play(player, KNOCKS, interval)
                )
        for _ in range(KNOCKS):
            time.sleep(REST_SECONDS)
            calls.setdefault("The first after a rest", []).extend(play(player, 1, 0))
        time.sleep(0.5)

    samples, times = recording.result()
    heard = times[find_knocks(samples, knock)]
    for name, each in calls.items():
        report(name, each, heard)
    costs = [(ended - began) * 1e6 for each in calls.values() for began, ended in each]
    print(f"A call: median {statistics.median(costs):.0f} µs, worst {max(costs):.0f} µs")


def count_switches(player: subprocess.Popen) -> dict[str, int]:
    """How often each thread has left its core."""
    return {
        status.parent.name: sum(
            int(line.split()[1]) for line in status.read_text().splitlines() if "ctxt_" in line
        )
        for status in Path(f"/proc/{player.pid}/task").glob("*/status")
    }


def measure_rest(player: subprocess.Popen) -> None:
    threads = []
    for _ in range(3):
        time.sleep(REST_SECONDS)
        play(player, 200, 10)
        threads.append(len(count_switches(player)))
    print("Threads after each further rest and 200 sounds:", *threads)

    time.sleep(REST_SECONDS)
    before = count_switches(player)
    time.sleep(IDLE_SECONDS)
    after = count_switches(player)
    wake_ups = sum(count - before.get(thread, 0) for thread, count in after.items())
    print(f"In {IDLE_SECONDS} s, from {REST_SECONDS} s after the last sound: {wake_ups} wake-ups;")
    print(f"  threads that ended: {len(before.keys() - after.keys())}, that stay: {len(after)}")


def main(build: Path) -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        sound_server(Path(scratch)) as env,
        running(build / "tests/bench/bench-sound", env=env) as player,
    ):
        measure_delays(player, read_knock(build, "step"), env)
        measure_rest(player)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
