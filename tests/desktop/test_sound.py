"""What the app plays, recorded from a PulseAudio of the test's own."""

import time
from contextlib import contextmanager

import pytest
from driver import BUILD, dispatch_events, run, wait_for
from recorder import OUTPUT_OPTIONS, find_knocks, read_knock, record, sound_server

# Its first throw is Geol.
SEED = 1
# From a key to its sound, with room for xdotool and a busy machine.
MOST_DELAY = 0.15


@pytest.fixture
def server_folder(app, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pulse")
    app.environment["PULSE_SERVER"] = f"unix:{folder}/pulse-socket"
    app.configure("sound=true")
    app.configure_gtk(animations=True)
    return folder


@pytest.fixture
def server(server_folder):
    with sound_server(server_folder) as env:
        yield env


def is_playing(server):
    return bool(run("pactl", "list", "short", "sink-inputs", env=server))


@contextmanager
def listen(server, output="null"):
    """Records until the app has closed the device."""
    with record(server, output) as recording:
        yield recording
        wait_for(lambda: not is_playing(server), "silence")


def plug_in(server, output):
    """Makes it the default. Returns what unplugs it."""
    sink = ["module-null-sink", f"sink_name={output}", OUTPUT_OPTIONS]
    module = run("pactl", "load-module", *sink, env=server).strip()
    run("pactl", "set-default-sink", output, env=server)
    return lambda: run("pactl", "unload-module", module, env=server)


def find_times(recording, sound):
    samples, times = recording.result()
    return times[find_knocks(samples, read_knock(BUILD, sound))]


def start_game(app):
    """With a Mo held the turn goes on, so the next player's chime does not cover the last step."""
    app.give_game("y,y/y,y 1 mo 1", "family", more=f"seed {SEED}\n")
    app.start()


def throw_and_move(app, server):
    """Geol, which is three steps. Returns when the throw was made."""
    app.button("Throw the Sticks")
    app.key("space")
    thrown_at = time.monotonic()
    card = app.card("with Geol")
    wait_for(lambda: not is_playing(server), "the call to end")
    card.do_action(0)
    app.wait_until_gone("with Geol")
    app.card("with Mo")
    assert app.events()[0] == "throw geol"
    return thrown_at


def test_a_first_throw_and_move_are_heard_on_time(app, server):
    start_game(app)
    with listen(server) as recording:
        thrown_at = throw_and_move(app, server)

    (rattle,), (result,), steps = (
        find_times(recording, name) for name in ("throw", "geol", "step")
    )
    assert rattle - thrown_at < MOST_DELAY
    assert len(steps) == 3 and rattle < result < steps[0]


def test_with_sound_off_there_is_silence(app, server):
    app.configure("sound=false")
    start_game(app)
    with listen(server) as recording:
        throw_and_move(app, server)
    samples, _ = recording.result()
    assert len(samples) > 0 and not samples.any()


def start_with_sticks(app):
    app.start("--seed", SEED)
    app.activate("win.show", "sticks")


def toss(app):
    """Returns once the sticks have landed."""
    dispatch_events()
    app.said.clear()
    app.press("Throw the Sticks")
    app.hear_next(r"\b(Back-do|Do|Gae|Geol|Yut|Mo)\b")


def make_a_sound(app, server, is_over):
    toss(app)
    wait_for(lambda: is_playing(server), "a sound")
    if is_over:
        wait_for(lambda: not is_playing(server), "silence")


def assert_is_heard(app, server, output):
    """The last throw's call may cover the rattle and the landing, but not this throw's call."""
    with listen(server, output) as recording:
        toss(app)
    calls = ["backdo", "do", "gae", "geol", "yut", "mo"]
    assert any(len(find_times(recording, sound)) > 0 for sound in ["throw", *calls])


@pytest.mark.parametrize("at_rest", [False, True])
def test_sound_follows_the_default_output_and_survives_its_loss(app, server, at_rest):
    start_with_sticks(app)
    make_a_sound(app, server, at_rest)
    unplug = plug_in(server, "television")
    assert_is_heard(app, server, "television")

    make_a_sound(app, server, at_rest)
    unplug()
    assert_is_heard(app, server, "null")


@pytest.mark.parametrize("at_rest", [False, True])
def test_sound_comes_back_after_a_time_with_no_output(app, server, at_rest):
    start_with_sticks(app)
    make_a_sound(app, server, at_rest)
    run("pactl", "unload-module", "module-null-sink", env=server)
    toss(app)
    plug_in(server, "headphones")
    assert_is_heard(app, server, "headphones")


def test_sound_comes_with_a_server_and_survives_its_restart(app, server_folder):
    start_with_sticks(app)
    for at_rest in (False, True, False):
        toss(app)
        with sound_server(server_folder) as server:
            assert_is_heard(app, server, "null")
            make_a_sound(app, server, at_rest)
