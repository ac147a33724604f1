import re
import subprocess
from pathlib import Path

import pytest

TOP = Path(__file__).parents[2]
LANGUAGES = [code for code in (TOP / "po/LINGUAS").read_text().split() if code != "en"]
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2"]
MARKED = re.compile(r"\b(N?C?_|ngettext) \(\s*\"|translatable=")
CONVERSION = r"%(?:\d\$)?[sud]"
PAIR = r"(?:이\(가\)|을\(를\)|은\(는\)|과\(와\)|\(으\)로|\(이\))"
# A comment, a string, a character, or a bracket with the name before it.
TOKEN = r"""/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|(?:(\w+) ?)?\(|\)"""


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


def read_korean():
    """The English and the Korean of each message."""
    text = subprocess.check_output(["msgcat", "--no-wrap", TOP / "po/ko.po"]).decode()
    return re.findall(r'^msgid "(.+)"\n(?:msgid_plural .*\n)?msgstr\S* "(.*)"', text, re.MULTILINE)


def find_filler(source, offset):
    """The call that takes the message at the offset."""
    calls = []
    for token in re.finditer(TOKEN, source[:offset], re.DOTALL):
        if token[0] == ")":
            calls.pop()
        elif token[0].endswith("("):
            calls.append(token[1])
    fillers = [call for call in calls if call not in (None, "_", "N_", "C_", "ngettext")]
    return fillers[-1] if fillers else None


def test_a_particle_after_a_conversion_has_both_forms():
    single = re.compile(CONVERSION + r"[”’)]?(?:이|가|을|를|은|는|으로|로|와|과|이?다|이고)(?:[ .,!?]|$)")
    stray = re.compile(PAIR)
    for _, korean in read_korean():
        assert not single.search(korean)
        assert not stray.search(re.sub(CONVERSION + PAIR, "", korean)), korean


def test_every_particle_pair_is_picked():
    sources = [path.read_text("utf-8") for path in TOP.glob("src/**/*.c")]
    messages = [english for english, korean in read_korean() if re.search(PAIR, korean)]
    assert messages
    for english in messages:
        uses = [(s, m.start()) for s in sources for m in re.finditer(re.escape(f'"{english}"'), s)]
        assert uses, english
        for source, offset in uses:
            filler = find_filler(source, offset)
            wrapper = rf"^{filler} \([^)]*\.\.\.\)\n\{{[^}}]*yut_sentence_valist"
            assert filler == "yut_sentence" or re.search(wrapper, source, re.MULTILINE), english


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_manual_is_translated(language, tmp_path):
    template = tmp_path / "help.pot"
    subprocess.run(["itstool", "-o", template, *TOP.glob("help/C/*.page")], check=True)
    command = ["msgcmp", TOP / f"help/{language}/{language}.po", template]
    done = subprocess.run(command, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
