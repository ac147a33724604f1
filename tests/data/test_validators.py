"""The files that the desktop reads, and the manual, pass their validators."""

import os
import re
import subprocess
from pathlib import Path

import pytest

TOP = Path(__file__).parents[2]
BUILD = Path(os.environ["YUTNORI_BUILD"])
APP_ID = os.environ["YUTNORI_APP_ID"]


def check(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def test_desktop_file():
    path = BUILD / f"data/{APP_ID}.desktop"
    assert check("desktop-file-validate", path) == ""
    assert "Name[ko]=윷놀이" in path.read_text("utf-8")


def test_metainfo():
    path = BUILD / f"data/{APP_ID}.metainfo.xml"
    check("appstreamcli", "validate", "--no-net", path)
    assert '<name xml:lang="ko">윷놀이</name>' in path.read_text("utf-8")


@pytest.mark.parametrize(
    "name, start, is_game",
    [
        ("설날.yut", "# A note", True),
        ("no-suffix", "yutnori 1", True),
        ("no-suffix", "yutnori 2", True),
        ("no-suffix", "\ufeffyutnori 3", True),
        ("no-suffix", "yutnori is fun", False),
    ],
)
def test_saved_games_are_recognised(tmp_path, name, start, is_game):
    (tmp_path / "mime/packages").mkdir(parents=True)
    (tmp_path / "mime/packages/yut.xml").write_bytes((BUILD / f"data/{APP_ID}.xml").read_bytes())
    (tmp_path / name).write_text(f"{start}\nrules classic\n", "utf-8")
    environment = {**os.environ, "XDG_DATA_HOME": str(tmp_path)}
    check("update-mime-database", tmp_path / "mime", env=environment)
    info = check("gio", "info", "-a", "standard::content-type", tmp_path / name, env=environment)
    assert ("application/x-yutnori-game" in info) == is_game


@pytest.mark.parametrize("page", ["yutnori.6", "yutnori-cli.6"])
def test_man_pages_name_every_option(page):
    path = TOP / "data/man" / page
    assert check("groff", "-man", "-ww", "-z", "-k", path) == ""
    program = BUILD / ("src/tools/yutnori-cli" if "cli" in page else "src/yutnori")
    options = {word.split("=")[0] for word in check(program, "--help").split() if word[:2] == "--"}
    text = path.read_text("utf-8").replace("\\-", "-")
    assert len(options) > 3
    assert [name for name in options if name not in text and "--help" not in name] == []


@pytest.mark.parametrize("language", ["C", *(TOP / "help/LINGUAS").read_text().split()])
@pytest.mark.parametrize("what", ["validate", "links", "media", "orphans"])
def test_manual(language, what):
    pages = sorted((BUILD / "help/uninstalled" / language / "yutnori").glob("*.page"))
    assert len(pages) == len(list(TOP.glob("help/C/*.page")))
    assert check("yelp-check", what, *pages) == ""


def test_the_manuals_sample_game_loads(tmp_path):
    page = (TOP / "help/C/file-format.page").read_text("utf-8")
    sample = re.search(">(yutnori 1\n[^<]*)", page)[1]
    (tmp_path / "sample.yut").write_text(sample, "utf-8")
    assert "23@22" in check(BUILD / "src/tools/yutnori-cli", "replay", tmp_path / "sample.yut")
