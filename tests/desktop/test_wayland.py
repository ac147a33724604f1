"""Wayland and the GL renderer. Weston runs in a window, where xdotool can reach it."""

import os
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
from driver import BUILD, App, Atspi, cli, is_over, run, wait_for
from recorder import running

WIDTH, HEIGHT = 780, 600
# Across a sharp edge, one step between neighbouring pixels spans most of the contrast. Art that is
# enlarged to twice its size spans at most half.
LEAST_SHARPNESS = 0.6


class WaylandApp(App):
    """It fills Weston's screen, which stands for its window."""

    def __init__(self, home, scale):
        super().__init__(home)
        self.scale = scale
        for name in ("DISPLAY", "GDK_BACKEND", "GDK_DEBUG", "GDK_DISABLE", "GSK_RENDERER"):
            self.environment.pop(name, None)
        self.environment["WAYLAND_DISPLAY"] = f"weston-{scale}"

    def _find_window(self):
        return next(iter(re.findall(r"0x\w+", run("xprop", "-root", "_NET_CLIENT_LIST"))), None)

    def find_box(self, node):
        """Its left, top, width and height in pixels."""
        wait_for(lambda: node.get_extents(Atspi.CoordType.WINDOW).width > 0, "a layout")
        box = node.get_extents(Atspi.CoordType.WINDOW)
        return [self.scale * length for length in (box.x, box.y, box.width, box.height)]

    def point_at(self, node):
        left, top, width, height = self.find_box(node)
        # Weston's pointer follows only relative motion, so it is first pushed into a corner.
        far = (self.scale * WIDTH - 1, self.scale * HEIGHT - 1)
        for place in (far, (0, 0), (left + width // 2, top + height // 2)):
            run("xdotool", "mousemove", "--window", self.window, *place)

    def look_at(self, node):
        """The brightness of each of its pixels."""
        left, top, width, height = self.find_box(node)
        crop = ["-crop", f"{width}x{height}+{left}+{top}", "-depth", "8"]
        grey = subprocess.check_output(["import", "-window", self.window, *crop, "gray:-"])
        return np.frombuffer(grey, np.uint8).reshape(height, width).astype(float)


@pytest.fixture(params=[1, 2], ids="scale-{}".format)
def app(request, tmp_path):
    app = WaylandApp(tmp_path, request.param)
    socket = Path(os.environ["XDG_RUNTIME_DIR"], app.environment["WAYLAND_DISPLAY"])
    with running(
        *("weston", "--backend=x11-backend.so", "--use-pixman", f"--socket={socket.name}"),
        *(f"--width={WIDTH}", f"--height={HEIGHT}", f"--scale={app.scale}"),
        *("--shell=kiosk-shell.so", "--no-config", f"--log={tmp_path}/weston.log"),
    ):
        wait_for(socket.exists, "Weston")
        yield app
        try:
            app.quit()
        finally:
            if app.process is not None:
                app.kill()


def start(app, capfd, *arguments):
    preload = str(BUILD / "tests/desktop/libreport-renderer.so")
    app.start(*arguments, LD_PRELOAD=preload)
    display, renderer = wait_for(lambda: capfd.readouterr().out, "the first frame").split()
    assert display == "GdkWaylandDisplay"
    assert renderer in ("GskGLRenderer", "GskNglRenderer")


def measure_sharpness(pixels):
    steps = np.concatenate([np.abs(np.diff(pixels, axis=axis)).ravel() for axis in (0, 1)])
    return np.percentile(steps, 99.5) / max(np.ptp(pixels), 128)


def test_the_board_is_sharp(app, capfd):
    start(app, capfd, "--rules", "classic")
    points = list(app.nodes(app.find("Board")))
    for point in (points[index] for index in (2, 9, 21)):
        wait_for(lambda: measure_sharpness(app.look_at(point)) > LEAST_SHARPNESS, "a sharp point")


def test_a_whole_game_by_pointer_and_keyboard(app, capfd):
    # On Wayland, the desktop's settings override GTK's own.
    still = "[org/gnome/desktop/interface]\nenable-animations=false\n"
    app.write("config/glib-2.0/settings/keyfile", app.settings() + still)
    start(app, capfd, "--rules", "classic", "--seed", 7)
    position, count = app.position(), 0
    while not is_over(position):
        if count == 0:
            app.click("Throw the Sticks")
        else:
            app.key("space" if position.split()[2] == "-" else "Return")
        count += 1
        app.wait_for_events(count)
        before, position = position, app.position()
        assert position in cli("next", stdin=f"classic {before}").split(" | ")
    app.see("wins!")


def test_a_piece_moves_and_is_drawn_where_it_lands(app, capfd):
    app.configure_gtk(animations=True)
    app.give_game("3/y 1 do 0")
    start(app, capfd)
    points = list(app.nodes(app.find("Board")))

    def shows_piece(number):
        """A piece is much darker than the paper of an empty point."""
        return np.median(app.look_at(points[number - 1])) < 215

    wait_for(lambda: shows_piece(3) and not shows_piece(2), "the piece")
    app.click(points[2])
    app.see_turn("Blue")
    wait_for(lambda: shows_piece(4) and not shows_piece(3), "the piece to move")
