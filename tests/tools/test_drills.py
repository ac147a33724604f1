import pytest

from test_cli import cli

SKILLS = ["sticks", "landing", "outcome", "turn", "order", "danger", "best"]
PARTY = "family,nak=5,places=yes,nakloses=turn,emptyback=last,trap=5+29,twin=23"


@pytest.mark.parametrize("rules", ["family,nak=5", PARTY])
@pytest.mark.parametrize("skill", SKILLS)
def test_the_second_field_is_one_step_on(skill, rules):
    arguments = ["drills", skill, "--rules", rules, "--count", "30", "--seed", "1"]
    status, lines, _ = cli(*arguments)
    fields = [line.split("\t") for line in lines]
    assert status == 0 and len(lines) == 30 and cli(*arguments)[1] == lines

    successors = cli("next", stdin="\n".join(row[0] for row in fields))[1]
    for (_, after, question, answer), legal in zip(fields, successors, strict=True):
        assert question and answer
        assert after == "-" if skill == "danger" else after in legal.split(" | ")


@pytest.mark.parametrize(
    "arguments",
    [["order"], ["juggling"], [], ["turn", "--rules", "chess"], ["turn", "--count", "0"]],
)
def test_bad_arguments(arguments):
    status, lines, error = cli("drills", *arguments)
    assert status != 0 and not lines and error.startswith("error: ")
