"""What the app plays, recorded from a PulseAudio of the test's own."""

import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from driver import BUILD, run, wait_for
from recorder import find_knocks, read_knock, record, sound_server

# Its first throw is Geol.
SEED = 1
# From a key to its sound, with room for xdotool and a busy machine.
MOST_DELAY = 0.15


@pytest.fixture
def server(app, tmp_path_factory):
    with sound_server(tmp_path_factory.mktemp("pulse")) as env:
        app.environment["PULSE_SERVER"] = env["PULSE_SERVER"]
        app.configure("sound=true")
        app.configure_gtk(animations=True)
        yield env


@contextmanager
def listen(server):
    """Records until the app has closed the device."""
    with record(server) as recording:
        yield recording
        wait_for(lambda: not run("pactl", "list", "short", "sink-inputs", env=server), "silence")


def find_times(recording, sound):
    samples, times = recording.result()
    return times[find_knocks(samples, read_knock(BUILD, sound))]


def has_loaded_sound(app):
    return "libgstpulseaudio" in Path(f"/proc/{app.process.pid}/maps").read_text()


def throw_and_move(app):
    """Geol, which is three steps. Returns when the throw was made."""
    app.see("Red, throw")
    app.key("space")
    thrown_at = time.monotonic()
    app.see("Red, choose a piece")
    app.key("Return")
    app.see("Blue, throw")
    assert app.events()[0] == "throw geol"
    return thrown_at


def test_a_first_throw_and_move_are_heard_on_time(app, server):
    """In a new home folder, GStreamer must first list its plugins."""
    app.start("--rules", "classic", "--seed", SEED)
    app.see("Red, throw")
    assert not has_loaded_sound(app)
    app.key("p")
    wait_for(lambda: has_loaded_sound(app), "GStreamer")
    with listen(server) as recording:
        thrown_at = throw_and_move(app)

    (rattle,), (result,), steps = (
        find_times(recording, name) for name in ("throw", "geol", "step")
    )
    assert rattle - thrown_at < MOST_DELAY
    assert len(steps) == 3 and rattle < result < steps[0]


def test_a_throw_is_heard_on_time_as_the_first_key_of_a_later_start(app, server):
    app.start("--rules", "classic", "--seed", SEED)
    app.key("p")
    wait_for(lambda: has_loaded_sound(app), "GStreamer")
    app.quit()

    app.start()
    assert not has_loaded_sound(app)
    with listen(server) as recording:
        thrown_at = throw_and_move(app)
    (rattle,) = find_times(recording, "throw")
    assert rattle - thrown_at < MOST_DELAY


def test_with_sound_off_there_is_silence(app, server):
    app.configure("sound=false")
    app.start("--rules", "classic", "--seed", SEED)
    with listen(server) as recording:
        throw_and_move(app)
    samples, _ = recording.result()
    assert len(samples) > 0 and not samples.any()
    assert not has_loaded_sound(app)
