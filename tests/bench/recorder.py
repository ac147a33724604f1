"""Records a sound server of its own, and finds the app's sounds in the recording."""

import os
import subprocess
import time
import wave
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import numpy as np

RATE = 22050
OUTPUT_OPTIONS = "rate=48000 norewinds=1"
# A knock that lost its first millisecond is less like the original than this.
LEAST_LIKENESS = 0.94

Environment = Mapping[str, str]
# The samples, and the time at which each was played.
Recording = tuple[np.ndarray, np.ndarray]


@contextmanager
def running(*command: str | Path, env: Environment | None = None) -> Iterator[subprocess.Popen]:
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0, env=env) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def sound_server(folder: Path) -> Iterator[Environment]:
    """Gives the environment of a client that knows nothing of the desktop."""
    socket = folder / "pulse-socket"
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    env.update(PULSE_SERVER=f"unix:{socket}", DBUS_SESSION_BUS_ADDRESS="disabled:")
    for name in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
        env[name] = str(folder)
    with running(
        *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--log-target=null"),
        *("-L", f"module-null-sink sink_name=null {OUTPUT_OPTIONS}"),
        *("-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"),
        env=env,
    ) as server:
        while not socket.exists():
            assert server.poll() is None, "PulseAudio did not start"
            time.sleep(0.05)
        yield env


def read_samples(recorder: subprocess.Popen) -> Recording:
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


@contextmanager
def record(env: Environment, output: str = "null") -> Iterator[Future[Recording]]:
    """The block begins once samples arrive, and the result is ready after it."""
    parec = [
        "parec",
        "-d",
        f"{output}.monitor",
        "--latency-msec=5",
        "--format=s16le",
        "--channels=1",
    ]
    with ThreadPoolExecutor() as pool, running(*parec, f"--rate={RATE}", env=env) as recorder:
        assert recorder.stdout and recorder.stdout.read(2), "parec did not start"
        recording = pool.submit(read_samples, recorder)
        try:
            yield recording
        finally:
            recorder.terminate()
            recording.exception()


def read_knock(build: Path, sound: str) -> np.ndarray:
    """The first 40 ms of a sound."""
    with wave.open(str(build / f"src/tools/{sound}.wav")) as file:
        return np.frombuffer(file.readframes(RATE // 25), "<i2").astype(float)


def find_knocks(samples: np.ndarray, knock: np.ndarray) -> list[int]:
    """Where the recording's normalised cross-correlation with the knock peaks. A quieter knock
    scores less, since the tail of one is much like the whole."""
    energy = np.correlate(samples**2, np.ones(len(knock))) * (knock @ knock)
    likeness = np.correlate(samples, knock) / np.sqrt(np.maximum(energy, (knock @ knock) ** 2))
    close = np.flatnonzero(likeness > LEAST_LIKENESS)
    groups = np.split(close, np.flatnonzero(np.diff(close) > len(knock)) + 1)
    return [group[likeness[group].argmax()] for group in groups if len(group)]
