"""What ./dev asks for. It runs among fakes, where no real apt, sudo or meson can be found."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

DEV = Path(__file__).parents[2] / "dev"
BUILDING = 42


class System:
    def __init__(self, folder):
        self.programs = folder / "bin"
        self.programs.mkdir()
        self.log = folder / "log"
        self.log.touch()
        self.dev = folder / "dev"
        # Python is looked for by its path, so that leads here as well.
        self.dev.write_text(DEV.read_text("utf-8").replace("/usr/", f"{folder}/"), "utf-8")
        for name in ("dirname", "env", "grep", "nproc", "sed"):
            (self.programs / name).symlink_to(shutil.which(name))
        self.fake("meson", f"exit {BUILDING}")

    def fake(self, name, script="true"):
        (self.programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.programs / name).chmod(0o755)

    def run(self, command):
        words = [shutil.which("bash"), self.dev, command]
        return subprocess.run(words, env={"PATH": self.programs}, capture_output=True, text=True)

    def find_missing(self):
        done = self.run("test")
        assert done.returncode == 1 and "please install" in done.stderr, done.stderr
        return set(done.stderr.rpartition(":")[2].split())


@pytest.fixture
def system(tmp_path):
    return System(tmp_path)


def ask_apt(system, packages):
    """What it installs, given each package's status, name and what that provides."""
    listing = "\n".join(packages)
    system.fake("dpkg-query", f'case "$*" in *Provides*) echo "{listing}";; *) exit 1;; esac')
    system.fake("apt-get", f'echo "$*" >>"{system.log}"')
    system.fake("sudo", '"$@"')
    system.log.write_text("")
    assert system.run("run").returncode == BUILDING
    return system.log.read_text()


def test_a_package_that_another_provides_is_present(system):
    needed = set(re.findall(r" (\w\S+)", ask_apt(system, [])))
    others = [f"installed {name}, " for name in needed - {"yelp"}]
    assert ask_apt(system, [*others, "installed big, a, yelp (= 1:2), b"]) == ""
    for line in ("config-files big, yelp", "installed yelp-tools, "):
        assert re.fullmatch(r"update\ninstall (--\S+ )*yelp\n", ask_apt(system, [*others, line]))


def test_without_apt_it_names_what_is_missing_and_no_more(system):
    wanted = {"fonts-nanum", "fonts-cantarell", "fonts-noto-color-emoji", "yelp", "python3-pytest"}
    wanted |= {"libpulse-dev"}
    system.fake("fc-list")
    system.fake("python3", "exit 1")
    assert wanted <= system.find_missing()

    system.fake("fc-list", "echo a font")
    system.fake("python3")
    system.fake("yelp")
    system.fake("pkg-config")
    assert not wanted & system.find_missing()


def test_without_apt_it_runs_with_a_warning_about_fonts_and_yelp(system):
    system.fake("fc-list")
    refused = system.run("run")
    assert refused.returncode == 1 and "libgtk-4-dev" in refused.stderr
    assert "yelp" not in refused.stderr

    for name in ("cc", "pkg-config", "msgfmt", "itstool", "xmllint"):
        system.fake(name)
    warned = system.run("run")
    assert warned.returncode == BUILDING
    assert re.fullmatch(r"dev: warning: .*: fonts-nanum .* yelp\n", warned.stderr)

    system.fake("fc-list", "echo a font")
    system.fake("yelp")
    complete = system.run("run")
    assert (complete.returncode, complete.stderr) == (BUILDING, "")
