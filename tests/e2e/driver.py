"""Drives the real window: xdotool for input, the accessibility bus to see what it shows."""

import functools
import gettext
import os
import re
import subprocess
import time
from pathlib import Path

import gi

gi.require_version("Atspi", "2.0")

BUILD = Path(os.environ["YUTNORI_BUILD"])
APP_ID = os.environ.get("YUTNORI_APP_ID", "org.example.Yutnori")
PATIENCE = int(os.environ.get("PATIENCE", 30))
FAULTS = Path(__file__).parents[1] / "data/faults"
SAMPLES = Path(__file__).parents[1] / "data/released/format-1"
# Window coordinates on the accessibility bus leave out the frame.
FRAME = 5


def load_bus():
    from gi.repository import Atspi, Gio, GLib

    return Atspi, Gio, GLib


Atspi, Gio, GLib = load_bus()


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            result = condition()
        except GLib.Error:  # A widget went away while it was being read.
            result = None
        if result:
            return result
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.005)


def run(*command, **options):
    words = [str(word) for word in command]
    return subprocess.run(words, check=True, capture_output=True, text=True, **options).stdout


def is_over(position):
    return position.endswith("- 0")


def cli(*arguments, stdin=None):
    environment = {**os.environ, "LANGUAGE": "en"}
    return run(BUILD / "src/tools/yutnori-cli", *arguments, input=stdin, env=environment).strip()


def korean(text):
    return gettext.translation("yutnori", BUILD / "po", ["ko"]).gettext(text)


def dispatch_events():
    while GLib.MainContext.default().iteration(False):
        pass


@functools.cache
def listen():
    """Returns a list that gains each announcement and, for older GTK, each new description.

    On a connection of its own: with a listener, libatspi loses an app whose windows come and go.
    """
    said = []

    def note(connection, sender, path, interface, signal, parameters):
        detail, text = parameters[0], parameters[3]
        if text and (signal == "Announcement" or detail == "accessible-description"):
            said.append(text)

    get_address = ["org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None]
    address = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(*get_address, None, 0, -1)[0]
    flags = Gio.DBusConnectionFlags
    listen.bus = Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
    )
    for signal in ["Announcement", "PropertyChange"]:
        listen.bus.signal_subscribe(
            None, "org.a11y.atspi.Event.Object", signal, None, None, 0, note
        )

    # Newer GTK sends no events until somebody asks for them.
    registry = ["org.a11y.atspi.Registry", "/org/a11y/atspi/registry", "org.a11y.atspi.Registry"]
    wanted = GLib.Variant("(sass)", ("object:announcement", [], ""))
    listen.bus.call_sync(*registry, "RegisterEvent", wanted, None, 0, -1)
    return said


def find_owner(window=None):
    """The process of a window, by default the active one; 0 if there is no such window."""
    search = ["getwindowpid", window] if window else ["getactivewindow", "getwindowpid"]
    return int(subprocess.run(["xdotool", *search], capture_output=True).stdout or 0)


def get_role(node):
    """Newer systems call a push button a button."""
    return {"button": "push button"}.get(node.get_role_name(), node.get_role_name())


def has_state(node, state):
    return node.get_state_set().contains(getattr(Atspi.StateType, state))


class App:
    """One user's home folder, and the app running in it."""

    def __init__(self, home):
        self.home = Path(home)
        self.data = self.home / "data/yutnori"
        self.save = self.data / "current.yut"
        self.program = BUILD / "src/yutnori"
        self.process = self.window = self.root = None
        self.environment = {
            **os.environ,
            "HOME": str(home),
            "XDG_DATA_HOME": str(self.home / "data"),
            "XDG_CONFIG_HOME": str(self.home / "config"),
            "XDG_CACHE_HOME": str(self.home / "cache"),
            "GSETTINGS_SCHEMA_DIR": str(BUILD / "data"),
            "YUTNORI_LOCALE_DIR": str(BUILD / "po"),
            "GSETTINGS_BACKEND": "keyfile",
            "GSK_RENDERER": "cairo",
            # The newest GTK warns of a portal that will not start, and with-display's never does.
            "GDK_DEBUG": "gl-disable,no-portals",
            "GDK_DISABLE": "gl,vulkan",
            "G_DEBUG": "fatal-warnings",
            "YUTNORI_HELP_DIR": str(BUILD / "help/uninstalled"),
            "LC_ALL": "C",
            "LANGUAGE": "",
        }
        self.configure_gtk(animations=False)
        self.configure()

    def write(self, path, text):
        path = self.home / path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def configure_gtk(self, animations, font="Cantarell 11", double_clicks=False):
        """Tests click faster than people do, so no two clicks are a double one unless asked."""
        self.write(
            "config/gtk-4.0/settings.ini",
            f"[Settings]\ngtk-enable-animations={int(animations)}\ngtk-font-name={font}\n"
            "gtk-decoration-layout=:close\ngtk-cursor-blink=0\ngtk-print-backends=file\n"
            f"gtk-double-click-time=5000\ngtk-double-click-distance={5 * double_clicks}\n",
        )

    def configure(self, *settings):
        """Sound is off unless a setting turns it on, since a test machine has no speaker."""
        lines = dict(line.split("=", 1) for line in ["sound=false", *settings])
        text = "".join(f"{key}={value}\n" for key, value in lines.items())
        self.write("config/glib-2.0/settings/keyfile", f"[yutnori]\n{text}")

    def settings(self):
        path = self.home / "config/glib-2.0/settings/keyfile"
        return path.read_text(encoding="utf-8") if path.exists() else ""

    def give_game(self, position, rules="classic", players=("person", "person"), more=""):
        seats = "".join(f"player {player}\n" for player in players)
        text = f"yutnori 1\nrules {rules}\n{seats}position {position}\n{more}end\n"
        self.write(self.save, text)

    def give_sample(self, name, path=None):
        return self.write(path or self.save, (SAMPLES / name).read_text(encoding="utf-8"))

    def start(self, *arguments, **environment):
        self.said = listen()
        dispatch_events()
        self.said.clear()
        # Print to File falls back on the working folder, which must not be the checkout.
        self.process = subprocess.Popen(
            [self.program, *map(str, arguments)],
            env={**self.environment, **environment},
            cwd=self.home,
        )
        self.window = wait_for(self._find_window, "the window")
        self.root = wait_for(self._find_root, "the app on the accessibility bus")
        self.root.set_cache_mask(Atspi.Cache.NONE)
        return self

    def _find_window(self):
        assert self.process.poll() is None, "the app has ended"
        if find_owner() != self.process.pid:
            return None
        # The list is oldest first, so the main window comes before any dialog.
        windows = re.findall(r"0x\w+", run("xprop", "-root", "_NET_CLIENT_LIST"))
        return next((window for window in windows if find_owner(window) == self.process.pid), None)

    def _find_root(self):
        dispatch_events()
        desktop = Atspi.get_desktop(0)
        # Clearing the cache instead would walk the remains of apps that have ended, and can crash.
        desktop.set_cache_mask(Atspi.Cache.NONE)
        for index in range(desktop.get_child_count()):
            child = desktop.get_child_at_index(index)
            try:
                if child is not None and child.get_process_id() == self.process.pid:
                    return child
            except GLib.Error:  # An app that has just ended.
                continue
        return None

    def wait_for_dialog(self):
        """Waits until a window other than the main one takes the keys."""

        def is_active():
            active = subprocess.run(["xdotool", "getactivewindow"], capture_output=True).stdout
            return active and int(active) != int(self.window, 16)

        wait_for(is_active, "a dialog")

    def wait_for_exit(self):
        status = self.process.wait(PATIENCE)
        self.process = None
        return status

    def quit(self):
        self.activate("quit")
        assert self.wait_for_exit() == 0

    def kill(self):
        self.process.kill()
        self.wait_for_exit()

    def activate(self, action, parameter=None):
        """Activates an action of the app or, if it starts with “win.”, of its window."""
        path = "/" + APP_ID.replace(".", "/") + ("/window/1" if action.startswith("win.") else "")
        run(
            *["gdbus", "call", "--session", "--timeout", 10 * PATIENCE],
            *["--dest", APP_ID, "--object-path", path],
            *["--method", "org.gtk.Actions.Activate", action.removeprefix("win.")],
            *["[]" if parameter is None else f"[<'{parameter}'>]", "{}"],
        )

    def visit_pages(self):
        """Stops on each page, and yields its name. There must be a game."""
        pages = "game home course more-lessons learning-rules practice new-game house-rules"
        pages += " preferences rules recent statistics sticks sticks-options"
        for page in f"{pages} group people learner cards tournament players".split():
            self.activate("win.show", page)
            yield page
        for page, parameter in [("moves", None), ("review", None), ("lesson", "shortcuts")]:
            self.activate(f"win.{page}", parameter)
            yield page
        self.activate("win.check")
        yield "quiz"

    def nodes(self, parent=None, from_end=False):
        assert self.process.poll() is None, "the app has ended"
        parent = parent or self.root
        for index in sorted(range(parent.get_child_count()), reverse=from_end):
            node = parent.get_child_at_index(index)
            if node is not None:
                yield node
                yield from self.nodes(node, from_end)

    def matching(self, text, role=None, whole=True, from_end=False):
        for node in self.nodes(from_end=from_end):
            name = node.get_name()
            if (name == text if whole else text in name) and role in (None, get_role(node)):
                yield node

    def find(self, text, role=None, whole=True):
        return wait_for(lambda: next(self.matching(text, role, whole), None), f"“{text}”")

    def see(self, text):
        return self.find(text, whole=False)

    def shows(self, text):
        return wait_for(lambda: [any(self.matching(text, whole=False))], "a steady page")[0]

    def wait_until_gone(self, text):
        wait_for(lambda: not self.shows(text), f"“{text}” to go")

    def button(self, text, whole=True):
        return self.find(text, "push button", whole)

    def focused(self):
        def search():
            return next((node for node in self.nodes() if has_state(node, "FOCUSED")), None)

        return wait_for(search, "the focus")

    def hear(self, text):
        """Waits until this is said, or is the focus's description. Returns what it was part of."""

        def find():
            dispatch_events()
            for index, said in enumerate(self.said):
                if text in said:
                    del self.said[:index]
                    return said
            return text in (said := self.focused().get_description()) and said

        return wait_for(find, text)

    def hear_next(self, pattern):
        """Waits until something matches, and forgets what was said up to there. Returns it."""

        def find():
            dispatch_events()
            while self.said:
                if re.search(pattern, said := self.said.pop(0)):
                    return said
            return None

        return wait_for(find, pattern)

    def press(self, text, whole=True):
        """Presses a button as a screen reader does.

        Use it within padded boxes too, where new GTK reports places that are too far off to click.
        """
        assert self.button(text, whole).do_action(0)

    def see_turn(self, name):
        """Waits until a throw is due from this player, who is “you” if they are the only person."""
        prompts = [f"{name}’s turn!", f"{name} throws again!", "Your turn!", "Throw again!"]
        wait_for(lambda: any(n.get_name() in prompts for n in self.nodes()), f"{name}’s turn")

    def card(self, words):
        """The card of the first move whose spoken name has these words."""

        def search():
            buttons = self.matching(words, "push button", whole=False)
            return next((b for b in buttons if re.match(r"\d+: ", b.get_name())), None)

        return wait_for(search, f"a move with “{words}”")

    def point_at(self, node):
        def place():
            box = node.get_extents(Atspi.CoordType.WINDOW)
            return box.width > 0 and (box.x + box.width // 2, box.y + box.height // 2)

        def arrive():
            x, y = wait_for(place, "the widget to be laid out")
            run("xdotool", "mousemove", "--window", self.window, x + FRAME - 1, y + FRAME)
            run("xdotool", "mousemove", "--window", self.window, x + FRAME, y + FRAME)
            try:
                # On a busy machine, the frame that moves it may come only now.
                return place() in [(x, y), False]
            except GLib.Error:  # Pointing at it put another widget in its place.
                return True

        wait_for(arrive, "the widget to stay put")

    def click(self, target):
        self.point_at(self.button(target) if isinstance(target, str) else target)
        run("xdotool", "click", "--delay", 1, 1)

    def drag(self, source, target):
        self.point_at(source)
        run("xdotool", "mousedown", 1, "mousemove_relative", "--", -12, -12)
        self.point_at(target)
        run("xdotool", "mouseup", 1)

    def key(self, *keys):
        run("xdotool", "key", "--delay", 0, *keys)

    def size(self):
        """As resize() takes it. Versions of GTK differ in what they tell the accessibility bus."""
        geometry = run("xdotool", "getwindowgeometry", self.window).split()[-1]
        return tuple(int(side) - 2 * FRAME for side in geometry.split("x"))

    def resize(self, width, height):
        run("xdotool", "windowsize", "--sync", self.window, width + 2 * FRAME, height + 2 * FRAME)
        run("xdotool", "windowmove", self.window, 0, 0)

    def screenshot(self, path):
        """Waits until two pictures in a row agree."""
        last = [None]

        def is_steady():
            time.sleep(0.2)
            run("import", "-window", self.window, path)
            run("mogrify", "-shave", f"{FRAME}x{FRAME}", "+repage", "-strip", path)
            last.append(Path(path).read_bytes())
            return last[-1] == last[-2]

        wait_for(is_steady, "the window to settle")

    def count_wake_ups(self):
        tasks = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        try:
            return sum(int(task.read_text().split()[2]) for task in tasks)
        except (FileNotFoundError, ProcessLookupError):  # A thread ended while it was being read.
            return self.count_wake_ups()

    def events(self):
        try:
            lines = self.save.read_text(encoding="utf-8").splitlines()
        except FileNotFoundError:  # Also for a moment, while one game makes way for the next.
            lines = []
        return [line for line in lines if line.startswith(("throw ", "move "))]

    def wait_for_events(self, count):
        wait_for(lambda: len(self.events()) == count, f"{count} events in the save")

    def position(self):
        wait_for(self.save.exists, "the save")
        return cli("replay", self.save).split(" ", 1)[1]
