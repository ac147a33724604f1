import json
import os
import subprocess
from pathlib import Path

TOP = Path(__file__).parents[2]


def test_a_machine_without_xvfb_fails_the_tests_and_is_told_why(tmp_path):
    programs = tmp_path / "bin"
    programs.mkdir()
    for folder in filter(Path.is_dir, map(Path, os.environ["PATH"].split(os.pathsep))):
        for program in folder.iterdir():
            if program.name != "Xvfb" and not (programs / program.name).is_symlink():
                (programs / program.name).symlink_to(program)

    def meson(*arguments):
        environment = {**os.environ, "PATH": str(programs)}
        return subprocess.run(["meson", *arguments], env=environment, capture_output=True)

    assert meson("setup", tmp_path / "build", TOP).returncode == 0
    tests = json.loads(meson("introspect", "--tests", tmp_path / "build").stdout)
    assert {"ui-growth", "e2e-games"} <= {test["name"] for test in tests}

    done = meson("test", "-C", tmp_path / "build", "--no-rebuild", "-v", "prerequisites")
    assert done.returncode != 0 and b"need: Xvfb" in done.stdout
