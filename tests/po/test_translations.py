import re
import subprocess
from pathlib import Path

import pytest

TOP = Path(__file__).parents[2]
LANGUAGES = [code for code in (TOP / "po/LINGUAS").read_text().split() if code != "en"]
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2"]
MARKED = re.compile(r"\b(N?C?_|ngettext) \(\s*\"|translatable=")


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    path = tmp_path_factory.mktemp("po") / "yutnori.pot"
    command = ["xgettext", "--from-code=UTF-8", "--files-from=po/POTFILES", "--output", path]
    # Naming keywords would drop the desktop file's own, so those are given again.
    keywords = KEYWORDS + ["Name", "Comment", "Keywords"]
    subprocess.run(command + [f"--keyword={word}" for word in keywords], cwd=TOP, check=True)
    return path


def test_every_file_with_text_is_listed():
    sources = [*TOP.glob("src/**/*.c"), *TOP.glob("src/**/*.ui")]
    marked = {str(p.relative_to(TOP)) for p in sources if MARKED.search(p.read_text("utf-8"))}
    assert marked and marked <= set((TOP / "po/POTFILES").read_text().split())


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_untranslated_or_fuzzy(language, template):
    catalogue = TOP / f"po/{language}.po"
    for command in (["msgcmp", catalogue, template], ["msgfmt", "-c", "-o", "-", catalogue]):
        done = subprocess.run(command, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()


def test_no_korean_particle_depends_on_a_name():
    text = subprocess.check_output(["msgcat", "--no-wrap", TOP / "po/ko.po"]).decode()
    after_a_name = r"%(?:\d\$)?s[”’)]?(?:이|가|을|를|은|는|으로|로|와|과|이다|이고)[ .,]"
    assert "%s" in text and re.findall(after_a_name, text) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_manual_is_translated(language, tmp_path):
    template = tmp_path / "help.pot"
    subprocess.run(["itstool", "-o", template, *TOP.glob("help/C/*.page")], check=True)
    command = ["msgcmp", TOP / f"help/{language}/{language}.po", template]
    done = subprocess.run(command, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
