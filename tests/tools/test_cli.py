import os
import re
import subprocess
from pathlib import Path

import pytest

CLI = Path(os.environ["YUTNORI_BUILD"]) / "src/tools/yutnori-cli"
DATA = Path(__file__).parents[1] / "data"
START = "y,y,y,y/y,y,y,y 1 - 1"
GOOD = "classic y/y 1 do 0"


def cli(*arguments, stdin=b""):
    stdin = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run([CLI, *arguments], input=stdin, capture_output=True)
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode()


def rows(name):
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


@pytest.mark.parametrize("what, question, answer", rows("next.tsv") + rows("party.tsv"))
def test_next(what, question, answer):
    assert cli("next", stdin=question) == (0, [answer], ""), what


@pytest.mark.parametrize("rules, position, counts", rows("perft.tsv"))
def test_perft(rules, position, counts):
    for depth, count in enumerate(counts.split(), 1):
        assert cli("perft", rules, position, str(depth))[1] == [count]


@pytest.mark.parametrize(
    "untidy",
    [
        "\ufeffFAMILY  Y,5+5,H/y,y,12,23@27\t2 GAE,Yut 0\r\n",
        "family h, 5 + 5, y / 23, 12, y, y 2 윷, 개 0",
        "# a note\rfamily y,5+5,h/y,y,12,23 2 gae,yut 0\r",
        "# a note\n\n  \r\nfamily , nak = 0 y,５+５,h/y,y,12,23 2 gae,yut 0  \n",
    ],
)
def test_untidy_input(untidy):
    assert cli("next", stdin=untidy) == cli("next", stdin="family y,5+5,h/y,y,12,23@27 2 gae,yut 0")


@pytest.mark.parametrize(
    "line, cause",
    [
        ("chess y/y 1 - 1", "Unknown word “chess”"),
        ("classic,fun=yes y/y 1 - 1", "Unknown word “fun”"),
        ("classic,flat=71 y/y 1 - 1", "30 to 70"),
        ("classic,trap=20 y/y 1 - 1", "trap cannot be on the start corner"),
        ("classic,twin=20 y/y 1 - 1", "twin cannot be on the start corner"),
        ("classic,trap=3+7,twin=7 y/y 1 - 1", "both a trap and a twin"),
        ("classic,trap=1+2+3 y/y 1 - 1", "up to 2 points"),
        ("classic,trap=3+3 y/y 1 - 1", "point 3 twice"),
        ("classic,twin=30 y/y 1 - 1", "1 to 29"),
        ("classic,trap=3 3/y 1 - 1", "which is a trap"),
        ("classic,places=yes h/y/y 1 - 1", "side to move has finished"),
        ("family y/y 1 backdo 0", "No held throw can be moved"),
        ("classic y/y 1 six 0", "Unknown word “six”"),
        ("classic 30/y 1 - 1", "not a point"),
        ("classic y/y 3 - 1", "out of range for SEAT"),
        ("classic y/y 1 -", "four parts"),
        ("classic y,,y/y 1 - 1", "missing"),
        ("classic 2+3/y 1 - 1", "two points"),
        ("classic 23@5/y 1 - 1", "no neighbour"),
        ("classic 3/3 1 - 1", "Two sides"),
        ("classic y,y,y,2+2/y 1 - 1", "more than 4 pieces"),
        ("classic y/y/y/y/y 1 - 1", "2 to 4 sides"),
        ("classic 3/y 1 backdo 0", "cannot be held"),
        ("classic 2,2/y 1 - 1", "one stack"),
        ("classic y/y 1 do,gae 0", "only one throw"),
        ("exact 20/y 1 - 1", "already home"),
        ("classic y/y 1 - 0", "neither"),
        ("exact 19/y 1 geol 0", "neither"),
        ("family y/y 1 mo 32", "More than 32"),
        (GOOD + " " * 4096, "4,096 bytes"),
        (b"classic \xff/y 1 - 1", "UTF-8"),
        (GOOD + "\0", "UTF-8"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_line_names_its_cause_and_the_next_is_answered(line, cause):
    line = line.encode() if isinstance(line, str) else line
    status, (error, answer), _ = cli("next", stdin=line + b"\n" + GOOD.encode())
    assert status == 1 and error.startswith("error: ") and cause in error
    assert answer == "1/y 2 - 1"


def test_answers_are_flushed():
    with subprocess.Popen([CLI, "next"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(GOOD.encode() + b"\n")
        process.stdin.flush()
        assert process.stdout.readline() == b"1/y 2 - 1\n"


def test_best():
    questions = f"classic y,7/y,9 1 gae 0\nclassic y,y,3/y,y,y 1 do 0\nclassic {START}\n"
    status, answers, _ = cli("best", "--level", "scorer", stdin=questions)
    assert answers == ["y,9/y,y 1 - 1", "y,1,3/y,y,y 2 - 1", "error: No move is due"]
    assert status == 1


def test_random_repeats_with_a_seed():
    command = ("best", "--level", "random", "--seed", "4")
    questions = "classic y,7,12/y,y,y 1 gae 0\n" * 30
    assert cli(*command, stdin=questions) == cli(*command, stdin=questions)
    assert len(set(cli(*command, stdin=questions)[1])) == 3


def test_match():
    status, lines, progress = cli("match", "classic", "random", "scorer", "--seed", "1")
    weak, strong = ([float(number) for number in re.findall(r"[\d.]+", line)] for line in lines)
    assert (status, progress) == (0, "")
    assert weak[0] + strong[0] == pytest.approx(100) and weak[1] < weak[0] < weak[2] < strong[1]


def test_replay(tmp_path):
    path = tmp_path / "설날 게임.yut"
    path.write_text("yutnori 1\nrules family,nak=5\nplayer person\nplayer person\nthrow mo\nend\n")
    assert cli("replay", path)[:2] == (0, ["family,nak=5 y,y,y,y/y,y,y,y 1 mo 1"])
    status, _, error = cli("replay", tmp_path / "missing.yut")
    assert status == 1 and "missing.yut: No such file" in error


def test_replay_names_the_line_at_fault():
    status, _, error = cli("replay", DATA / "faults/bad-position.yut")
    assert status == 1 and "Line 6: " in error


def test_lessons():
    assert "sticks\t8\tThe Sticks" in cli("lessons")[1]


@pytest.mark.parametrize(
    "arguments", ["", "dance", "next --games 3", "best --level person", "match classic random"]
)
def test_bad_usage(arguments):
    status, answers, error = cli(*arguments.split())
    assert (status, answers) == (2, []) and error.startswith("error: ")


def test_chance():
    questions = f"classic {START}\nclassic 20/y 1 do 0\nnyout y/y/h 3 - 0\n"
    status, (start, in_hand, over), _ = cli("chance", stdin=questions)
    assert [float(word) for word in start.split()] == pytest.approx([0.507, 0.493], abs=0.005)
    assert (status, in_hand, over) == (0, "1.0000 0.0000", "0.0000 0.0000 1.0000")


def test_the_default_level_is_master():
    question = "classic y,3+3,5/y,y,2,4 1 yut 1"
    assert cli("best", stdin=question)[1] == ["y,3+3,24/y,y,2,4 1 - 1"]
    assert cli("best", "--level", "scorer", stdin=question)[1] != cli("best", stdin=question)[1]


def test_a_seed_repeats_a_match_of_every_level():
    command = ("match", "nyout", "beginner", "casual", "strong", "--games", "4", "--seed", "3")
    assert len(cli(*command)[1]) == 3 and cli(*command) == cli(*command)


def test_why_names_the_move_the_kind_and_the_reason():
    lines = ["classic y,y,y,7/y,y,9+9 1 gae 0", GOOD, "classic y/y 1 - 1"]
    status, (capture, only, error), _ = cli("why", stdin="\n".join(lines))
    assert status == 1 and error.startswith("error: ")
    assert capture.split("\t")[:2] == ["y,y,y,9/y,y,y,y 1 - 1", "capture"]
    assert "Capture with Gae." in capture and only.split("\t")[1] == "only"


@pytest.mark.parametrize("encoding, line", [("utf-16", 1), ("utf-16-be", 1), ("cp949", 3)])
def test_input_in_another_encoding_is_refused_with_advice(encoding, line):
    text = "\r\n" * (line - 1) + "family y/y 1 걸 0\r\n"
    status, answers, _ = cli("next", stdin=text.encode(encoding))
    advice = "The text is not UTF-8. Save it as UTF-8, and try again."
    assert status == 1 and answers[0] == f"error: Line {line}: {advice}"
    assert all(answer.startswith("error: ") for answer in answers)
    assert cli("next", stdin="\ufeff" + text) == (0, ["3/y 2 - 1"], "")


def test_a_latin_1_name_is_not_read_as_hangul():
    status, answers, error = cli("replay", DATA / "faults/latin-1.yut")
    assert (status, answers) == (1, []) and "Line 4: The text is not UTF-8. Save it" in error


def test_perft_shows_progress_on_a_terminal():
    ours, theirs = os.openpty()
    command = [CLI, "perft", "classic", START, "5"]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=theirs, text=True)
    assert done.stdout.splitlines() == cli("perft", "classic", START, "5")[1]
    assert re.search(rb"0 / \d+", os.read(ours, 1000))
