"""Runs the real Orca on the test's display, and collects what it says."""

import json
import os
import pty
import re
import subprocess
import threading
import tty
from pathlib import Path

from driver import PATIENCE, wait_for

SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*)'\s*(?:voice=\w+)?\s*\{", re.DOTALL)
STARTED = re.compile("ORCA: Starting (registry|Atspi main event loop)")
# Without a speech server Orca still logs its words, and never reaches for a speaker.
CUSTOMIZATIONS = "import orca.settings\norca.settings.speechFactoryModules = []\n"
GENERAL: dict[str, object] = {
    "enableKeyEcho": False,
    "enableBraille": False,
    "enableSound": False,
    "speechServerFactory": "none",
}
PROFILE: dict[str, object] = {**GENERAL, "profile": ["Default", "default"]}
SETTINGS = {
    "general": GENERAL,
    "profiles": {"default": PROFILE},
    "pronunciations": {},
    "keybindings": {},
}


class Reader:
    """Only one Orca runs for each user, so no two of these can run side by side."""

    def __init__(self, home: Path) -> None:
        folder = home / "orca"
        folder.mkdir()
        (folder / "user-settings.conf").write_text(json.dumps(SETTINGS))
        (folder / "orca-customizations.py").write_text(CUSTOMIZATIONS)
        self.home, self.folder = home, folder
        self._start()

    def _start(self) -> None:
        self.said: list[str] = []
        # How much had been said, each time that Orca cut its speech short.
        self.interruptions: set[int] = set()
        self.n_read = 0
        self.is_listening = False
        # A terminal keeps the log unbuffered.
        log, self.terminal = pty.openpty()
        tty.setraw(self.terminal)
        self.process = subprocess.Popen(
            ["orca", "-u", self.folder, "--debug-file", os.ttyname(self.terminal)],
            env={**os.environ, "HOME": str(self.home), "LC_ALL": "C.UTF-8", "LANGUAGE": "en"},
        )
        self.thread = threading.Thread(target=self._collect, args=[log], daemon=True)
        self.thread.start()
        wait_for(self._has_started, "Orca")
        self.n_read = len(self.said)

    def _has_started(self) -> bool:
        assert self.process.poll() is None, "Orca has ended; is another one running?"
        return self.is_listening

    def _collect(self, descriptor: int) -> None:
        entry = ""
        with open(descriptor, encoding="utf-8", errors="replace") as log:
            try:
                for line in log:
                    self.is_listening |= bool(STARTED.search(line))
                    if "Interrupting presentation" in line:
                        self.interruptions.add(len(self.said))
                    entry = entry + line if entry or "SPEECH OUTPUT" in line else ""
                    if match := SPOKEN.search(entry):
                        self.said.append(
                            " ".join(match[1].split()).replace("push button", "button")
                        )
                        entry = ""
            except OSError:  # The terminal has closed.
                pass

    def until(self, pattern: str) -> str:
        """Waits for @pattern, and returns all that was said from the last call up to it."""

        first = self.n_read

        def find() -> int:
            ends = range(first + 1, len(self.said) + 1)
            return next((end for end in ends if re.search(pattern, self._join(first, end))), 0)

        try:
            self.n_read = wait_for(find, f"Orca to say “{pattern}”")
        except AssertionError as error:
            raise AssertionError(f"{error}; it said {self.said[first:]}") from None
        return self._join(first, self.n_read)

    def _join(self, first: int, end: int) -> str:
        return " ".join(self.said[first:end])

    def stop(self) -> None:
        self.process.kill()
        self.process.wait(PATIENCE)
        os.close(self.terminal)
        self.thread.join(PATIENCE)

    def restart(self) -> None:
        self.stop()
        self._start()
