"""bench_sound.py BUILD records steps through a sound server of its own, with a core kept busy."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
import wave
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import numpy as np

RATE = 22050
KNOCKS = 5
MOVES = 20
LIMIT_MS = 50
# A knock that lost its first millisecond is less like the original than this.
LEAST_LIKENESS = 0.94
REST_SECONDS = 3
IDLE_SECONDS = 20


@contextmanager
def running(*command: str | Path) -> Iterator[subprocess.Popen]:
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as it:
        try:
            yield it
        finally:
            it.terminate()


@contextmanager
def sound_server(folder: Path) -> Iterator[None]:
    socket = folder / "pulse-socket"
    os.environ.pop("DISPLAY", None)
    os.environ.update(PULSE_SERVER=f"unix:{socket}", DBUS_SESSION_BUS_ADDRESS="disabled:")
    for name in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
        os.environ[name] = str(folder)
    with running(
        *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--log-target=null"),
        *("-L", "module-null-sink sink_name=null rate=48000 norewinds=1"),
        *("-L", f"module-native-protocol-unix socket={socket}"),
    ) as server:
        while not socket.exists():
            assert server.poll() is None, "PulseAudio did not start"
            time.sleep(0.05)
        yield


def record(recorder: subprocess.Popen) -> tuple[np.ndarray, np.ndarray]:
    """The samples, and the time at which each was played."""
    assert recorder.stdout
    data, ends, starts = bytearray(), [], []
    while chunk := recorder.stdout.read(65536):
        data += chunk
        ends.append(len(data) // 2)
        starts.append(time.monotonic() - ends[-1] / RATE)

    # A chunk can only arrive late, so the promptest of the next few sets the recording's clock.
    starts = [min(starts[i:][:40]) for i in range(len(starts))]
    indices = np.arange(ends[-1])
    samples = np.frombuffer(data, "<i2", ends[-1]).astype(float)
    return samples, np.interp(indices, ends, starts) + indices / RATE


def play(player: subprocess.Popen, count: int, interval_ms: int) -> list[tuple[float, float]]:
    """When each call began and ended, in seconds."""
    assert player.stdin and player.stdout
    player.stdin.write(f"{count} {interval_ms}\n".encode())
    times = [int(word) / 1e6 for word in player.stdout.readline().split()]
    return list(zip(times[::2], times[1::2]))


def find_knocks(samples: np.ndarray, knock: np.ndarray) -> list[int]:
    """Where the recording's normalised cross-correlation with the knock peaks. A quieter knock
    scores less, since the tail of one is much like the whole."""
    energy = np.correlate(samples**2, np.ones(len(knock))) * (knock @ knock)
    likeness = np.correlate(samples, knock) / np.sqrt(np.maximum(energy, (knock @ knock) ** 2))
    close = np.flatnonzero(likeness > LEAST_LIKENESS)
    groups = np.split(close, np.flatnonzero(np.diff(close) > len(knock)) + 1)
    return [group[likeness[group].argmax()] for group in groups if len(group)]


def report(name: str, calls: list[tuple[float, float]], heard: np.ndarray) -> None:
    delays = []
    for called, _ in calls:
        # The window is one fast step long, so that no knock counts twice.
        near = [delay for delay in (heard - called) * 1000 if 0 <= delay < 85]
        delays += near[:1]
    prompt = sum(delay <= LIMIT_MS for delay in delays)
    print(f"{name:24} {len(delays)} of {len(calls)} whole, {prompt} within {LIMIT_MS} ms", end="")
    if delays:
        print(f"; median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms", end="")
    print()


def measure_delays(player: subprocess.Popen, knock: np.ndarray) -> None:
    calls: dict[str, list[tuple[float, float]]] = {}
    parec = ["parec", "--device=null.monitor", "--latency-msec=5", "--format=s16le", "--channels=1"]
    with (
        ThreadPoolExecutor() as pool,
        running(*parec, f"--rate={RATE}") as recorder,
        running("sh", "-c", "while :; do :; done"),
    ):
        recording = pool.submit(record, recorder)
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
    with wave.open(str(build / "src/tools/step.wav")) as step:
        knock = np.frombuffer(step.readframes(RATE // 25), "<i2").astype(float)
    with (
        tempfile.TemporaryDirectory() as scratch,
        sound_server(Path(scratch)),
        running(build / "tests/bench/bench-sound") as player,
    ):
        measure_delays(player, knock)
        measure_rest(player)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
