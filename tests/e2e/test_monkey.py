"""Seeded random input. MONKEY_ACTIONS and MONKEY_SEED make a longer or another run.

MONKEY_DEBUG=fatal-criticals shows the stack of a critical.
"""

import os
import random
import re
import subprocess

from driver import FRAME, SAMPLES, Atspi, cli, find_owner, get_role, korean, run, wait_for

PLAY = "space Return space Return Right Left 1 2 3 4 5 b n h p".split()
KEYS = """Tab shift+Tab Up Down Escape alt+Left ctrl+z ctrl+z ctrl+shift+z ctrl+Right ctrl+Left
    ctrl+l ctrl+r ctrl+comma shift+Right""".split()
PAGES = """home course new-game house-rules game game game rules recent statistics sticks
    review game group people learner cards tournament tournament players sticks-options""".split()
RULES = """classic exact nyout family nyout,teams=yes family,nak=20,finish=exact,stacking=optional
    exact,banking=yes,backdo=yes,paths=cross family,trap=3+7,twin=2,emptyback=last,places=yes
    nyout,teams=yes,nak=20,nakloses=turn,twin=4,backdo=yes,emptyback=home""".split()
PLAYERS = ["person", "person 할머니", "beginner", "casual", "strong"]
PIECES = r"^(Red|빨강): |of Red’s"
GROUP_BUTTONS = re.compile(
    r"^(Game \d+|\d+경기): | Won$| 승$|Winner|on Screen|이긴 팀|화면(에서|으로)|Result|결과|Person…|사람 추가|"
    r"Rename|이름 바꾸기|"
    r"New (Deck|List)|새 (묶음|명단)|Deal|편 나누기|Draw|추첨|Knock-out$|대회|^(Add|추가|민아|엄마|Done|성공|Excuse)"
)
CHOOSERS = ["Open Text File", "Open Game", "Save Game"]
BATCH = 50
# Any GTK program says these, and comes to no harm: when a key opens a menu under a held button,
# and when one reaches a file chooser that is still loading.
GTK_OWN_WARNING = re.compile("Broken accounting of active state|GTK_IS_TREE_SORTABLE")
# These two only hand over to GTK, which loses a date as it saves its list of recent files.
OWN_FRAME = re.compile(r"#\d+ \S+ in (?!main |yut_application_shutdown )\S+ \S*\.\./src/")
# What GLib keeps for each thread looks lost if the thread is ending just as the app does.
THREAD_DATA = re.compile(r"in g_malloc0 .*\n.*\n.* in (g_slice_alloc|g_main_current_source) ")


class Monkey:
    def __init__(self, app, seed):
        self.app, self.random, self.size = app, random.Random(seed), (1020, 720)
        self.pieces = []
        self.lessons = [line.split("\t")[0] for line in cli("lessons").splitlines()]

    def play(self):
        self.app.key(self.random.choice(PLAY))

    def press_key(self):
        self.app.key(self.random.choice(KEYS))

    def point_somewhere(self):
        """Anywhere below the header bar, whose buttons close the window or start other programs."""
        x, y = self.random.randrange(15, self.size[0] - 5), self.random.randrange(
            60, self.size[1] - 5
        )
        return ["mousemove", "--window", self.app.window, x, y]

    def click(self):
        run("xdotool", *self.point_somewhere(), "click", "--delay", 0, 1)

    def find_pieces(self):
        """The places of the pieces on the board and of the sides' cards."""
        nodes = [node for node in self.app.nodes() if re.search(PIECES, node.get_name())]
        boxes = [node.get_extents(Atspi.CoordType.WINDOW) for node in nodes]
        places = [(box.x + box.width // 2, box.y + box.height // 2) for box in boxes]
        window = ["mousemove", "--window", self.app.window]
        pieces = [[*window, x + FRAME, y + FRAME] for x, y in places if y > 60]
        return pieces or [self.point_somewhere()]

    def drag(self):
        """Often just after a key has set something moving, and often with a key on the way."""
        # Reading the whole window is slow, so the places serve for a few drags.
        if not self.pieces or self.random.random() < 0.25:
            self.pieces = wait_for(self.find_pieces, "a steady page")
        start = self.random.choice(self.pieces)
        before = ["key", self.random.choice(["Return", "space", "Right"])]
        during = ["key", self.random.choice(PLAY + KEYS)] if self.random.random() < 0.5 else []
        run("xdotool", *start, *before, "mousedown", 1, *self.point_somewhere(), *during)
        run("xdotool", *self.point_somewhere(), "mouseup", 1)

    def go_somewhere(self):
        choices = [("win.show", self.random.choice(PAGES))] * 3 + [("win.review", None)]
        choices += [("win.lesson", self.random.choice(self.lessons)), ("win.play-again", None)]
        choices += [("win.check", None)]
        self.app.activate(*self.random.choice(choices))

    def start_game(self):
        rules = self.random.choice(RULES)
        seats = 4 if "teams" in rules else self.random.randint(2, 4)
        lines = ["yutnori 3", f"rules {rules}", f"pieces {self.random.randint(1, 4)}"]
        lines += [f"sticks {self.random.choice(['app', 'app', 'real'])}", "first highest"]
        lines += [f"match {self.random.choice(['one', 'three', 'tally'])} 1"]
        lines += [
            f"player {kind}" for kind in ["person"] + self.random.choices(PLAYERS, k=seats - 1)
        ]
        deck = self.random.choice(["missions", "words", "fruit", "missing"])
        lines += self.random.choice([[], [f"cards {deck} 1 2 3 4 5 7"]])
        lines += self.random.choice([[], ["limit 1", "clock 55"]])
        path = self.app.write("monkey.yut", "\n".join([*lines, "end"]))
        run(self.app.program, path, env=self.app.environment)

    def press_button(self):
        """Few clicks would find the buttons of the group's pages, and of their dialogs."""

        def press():
            buttons = [n for n in self.app.nodes() if GROUP_BUTTONS.search(n.get_name())]
            buttons = [node for node in buttons if get_role(node) == "push button"]
            return not buttons or self.random.choice(buttons).do_action(0) or True

        wait_for(press, "a steady page")

    def switch_language(self):
        self.app.activate("language", self.random.choice(["en", "ko", "system"]))

    def resize(self):
        self.size = (self.random.randint(360, 1300), self.random.randint(600, 900))
        run("xdotool", "windowsize", self.app.window, *(side + 10 for side in self.size))

    def leave_chooser(self):
        """GTK's file chooser would lead out of the test's folder."""
        title = subprocess.run(["xdotool", "getactivewindow", "getwindowname"], capture_output=True)
        is_open = title.stdout.decode(errors="replace").strip() in [
            *CHOOSERS,
            *map(korean, CHOOSERS),
        ]
        if is_open:
            self.app.key("Escape")
        return not is_open

    def act(self):
        wait_for(self.leave_chooser, "the file chooser to close")
        actions = {
            self.play: 45,
            self.click: 20,
            self.drag: 8,
            self.press_key: 17,
            self.go_somewhere: 5,
        }
        actions |= {self.press_button: 2}
        actions |= {self.start_game: 2, self.switch_language: 1.5, self.resize: 1.5}
        self.random.choices(list(actions), list(actions.values()))[0]()


def hide_other_programs(app):
    """Help, a print preview or a link would open a window that takes the monkey's keys."""
    app.environment["PATH"] = str(app.home / "no-programs")
    entry = "[Desktop Entry]\nType=Application\nName=Nothing\nExec=/bin/true %u\n"
    app.write("data/applications/nothing.desktop", entry)
    defaults = "".join(f"x-scheme-handler/{name}=nothing.desktop\n" for name in ["http", "https"])
    app.write("config/mimeapps.list", f"[Default Applications]\n{defaults}")


def give_group(app):
    """People, a class, a deck and a knock-out, beside the settings that are there."""
    samples = SAMPLES.parent / "format-3"
    group = (samples / "settings.keyfile").read_text(encoding="utf-8").removeprefix("[yutnori]\n")
    app.write("config/glib-2.0/settings/keyfile", app.settings() + group)
    app.give_sample(samples / "fruit.deck", "data/yutnori/decks/fruit.deck")
    app.give_sample(samples / "twelve-teams.knockout", "data/yutnori/current.knockout")


def quit_by_keyboard(app):
    """A window can answer on the bus, and yet have stopped taking keys."""

    def has_ended():
        # A list that has been typed into asks first, and Alt+D discards it.
        app.key("alt+d", "Escape", "ctrl+q")
        return app.process.poll() is not None

    wait_for(has_ended, "the app to take keys")
    return app.wait_for_exit()


def assert_clean_end(status, errors):
    """GTK loses a few bytes itself, as for dragged text. A leak of ours has a frame of ours."""
    assert status == 0 or "LeakSanitizer: detected memory leaks" in errors, errors
    reports = [report for report in errors.split("\n\n") if not THREAD_DATA.search(report)]
    assert not any(OWN_FRAME.search(report) for report in reports), errors
    assert_no_warnings(errors)


def assert_no_warnings(errors):
    warnings = re.findall(r".*\(yutnori:\d+\).*(?:WARNING|CRITICAL).*", errors)
    assert [warning for warning in warnings if not GTK_OWN_WARNING.search(warning)] == []


def test_monkey(app, capfd):
    seed, count = int(os.environ.get("MONKEY_SEED", 1)), int(os.environ.get("MONKEY_ACTIONS", 400))
    # The suppressions need a few true frames of libraries that have no frame pointers.
    options = "fast_unwind_on_malloc=0:malloc_context_size=12"
    app.environment["G_DEBUG"] = os.environ.get("MONKEY_DEBUG", "")
    # A fatal critical is a trap, and should show its stack too.
    app.environment.setdefault("ASAN_OPTIONS", f"{options}:handle_sigtrap=1")
    hide_other_programs(app)
    for animations in (False, True):
        app.configure_gtk(animations)
        app.configure(f"show-risk={str(animations).lower()}", "show-win-chance=true", "pace='fast'")
        give_group(app)
        app.give_game(
            "y,y,3,8/y,y,y,12 1 gae,yut 0", "family", ["person", "casual"], f"seed {seed}\n"
        )
        app.start("--seed", seed)
        app.resize(1020, 720)
        monkey = Monkey(app, seed + animations)
        for _ in range(count // 2 // BATCH):
            for _ in range(BATCH):
                monkey.act()
            assert app.process.poll() is None, "the app has ended"
            wait_for(lambda: app.root.get_child_count() > 0, "the app to answer")
            assert find_owner() in (app.process.pid, 0), "another program has the keys"
            assert_no_warnings(capfd.readouterr().err)
        status = quit_by_keyboard(app)
        assert_clean_end(status, capfd.readouterr().err)

    saves = list(app.data.glob("**/*.yut"))
    assert len(saves) > 1 and not list(app.data.glob("unreadable*"))
    assert all(cli("replay", save) for save in saves)
