"""A Korean desktop: typing through ibus-hangul, and the locale."""

import os
import subprocess

import pytest
from driver import Atspi, has_state, korean, run, wait_for
from party import TALL, choose_two_teams, type_text
from recorder import running

# On the usual Korean keyboard, these keys are ㅎㅏㄹㅁㅓㄴㅣ.
KEYS, NAME = "gkfajsl", "할머니"
# An input method holds the last syllable back, since the next key might add to it.
SETTLED = NAME[:-1]
SETTINGS = """[org/freedesktop/ibus/engine/hangul]
initial-input-mode='hangul'
"""


@pytest.fixture
def hangul(app, tmp_path_factory):
    """Only the app talks to this input method, which starts in Hangul mode."""
    home = tmp_path_factory.mktemp("ibus")
    keyfile = home / "glib-2.0/settings/keyfile"
    keyfile.parent.mkdir(parents=True)
    keyfile.write_text(SETTINGS)
    address = f"unix:path={home}/socket"
    env = {**os.environ, "GSETTINGS_BACKEND": "keyfile", "IBUS_ADDRESS": address}
    env.update({name: str(home) for name in ("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME")})

    def choose_engine():
        subprocess.run(["ibus", "engine", "hangul"], env=env, capture_output=True)
        return (
            subprocess.run(["ibus", "engine"], env=env, capture_output=True).stdout == b"hangul\n"
        )

    parts = ("--panel=disable", "--emoji-extension=disable")
    with running("ibus-daemon", *parts, f"--address={address}", env=env):
        wait_for(choose_engine, "the Hangul engine")
        app.environment.update(GTK_IM_MODULE="ibus", IBUS_ADDRESS=address)
        app.configure(TALL)
        yield
        if app.process is not None:
            app.quit()


def type_all_but_the_end(entry, keys=KEYS, settled=SETTLED):
    """The last key must be the one that settles, so that the input method has had them all."""

    def read():
        return Atspi.Text.get_text(entry, 0, entry.get_character_count())

    type_text(keys)
    wait_for(lambda: read() == settled, settled)


def type_name(app, field):
    entry = app.find(field, "text")
    app.click(entry)
    wait_for(lambda: has_state(entry, "FOCUSED"), "the field to take the keys")
    type_all_but_the_end(entry)


def read_save(app):
    wait_for(app.save.exists, "the save")
    return app.save.read_text(encoding="utf-8")


STARTS = {
    "pointer": lambda app: app.click("Start Game"),
    "screen-reader": lambda app: app.press("Start Game"),
}


@pytest.mark.parametrize("start", STARTS)
def test_a_player_keeps_the_last_syllable(app, hangul, start):
    app.start()
    app.key("ctrl+n")
    type_name(app, "Red")
    STARTS[start](app)
    assert f"player person {NAME}\n" in read_save(app)
    app.see_turn(NAME)


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("field, line", [("Add Names", "player person"), ("Red Team", "side 4")])
def test_a_team_keeps_the_last_syllable(app, hangul, field, line, start):
    app.start()
    choose_two_teams(app)
    type_name(app, field)
    STARTS[start](app)
    assert f"{line} {NAME}\n" in read_save(app)


def test_enter_adds_each_whole_name(app, hangul):
    app.start()
    choose_two_teams(app)
    type_name(app, "Add Names")
    app.key("Return")
    app.see(f"{NAME} joins")
    type_all_but_the_end(app.focused(), "dkqjwl", "아버")
    app.key("Return")
    app.see("아버지 joins")


@pytest.mark.parametrize("key", ["Return", "alt+k", None])
def test_kept_rules_keep_the_last_syllable(app, hangul, key):
    app.start()
    app.key("ctrl+n")
    app.click(app.find("House Rules", "list item"))
    app.click(app.find("Play On for Places", "list item"))
    app.press("Keep Under a Name…")
    app.wait_for_dialog()
    entry = app.find("Name of the Rules", "text")
    wait_for(lambda: has_state(entry, "FOCUSED"), "the focus")
    type_all_but_the_end(entry)
    if key:
        app.key(key)
    else:
        dialog = app.nodes(app.root.get_child_at_index(1))
        next(node for node in dialog if node.get_name().endswith("Keep")).do_action(0)
    wait_for(lambda: "kept-rules" in app.settings(), "the rules to be kept")
    assert NAME in app.settings()


def test_letter_keys_work_in_hangul_mode(app, hangul):
    app.start()
    app.key("ctrl+n")
    app.click(app.find("Family", "radio button"))
    app.click(app.find("Real Sticks", "list item"))
    type_name(app, "Red")
    app.click("Start Game")
    app.see_turn(NAME)
    app.key("5", "b")
    app.wait_for_events(2)
    assert app.events() == ["throw mo", "throw backdo"]
    app.key("ctrl+z")
    app.wait_for_events(1)


def test_the_hint_key_works_in_hangul_mode(app, hangul):
    app.give_game("15+15+15,28/y,y,4,24 1 geol 0")
    app.start()
    app.key("ctrl+n")
    type_name(app, "Red")
    app.key("alt+Left")
    app.button("Hint")
    app.key("h")
    app.button("Play It")


def test_a_korean_locale_starts_in_korean_and_can_switch(app, tmp_path):
    run("localedef", "--inputfile=ko_KR", "--charmap=UTF-8", tmp_path / "ko_KR.UTF-8")
    app.start(LC_ALL="", LANG="ko_KR.UTF-8", LOCPATH=str(tmp_path))
    with open(f"/proc/{app.process.pid}/maps") as maps:
        assert "ko_KR.UTF-8/LC_TIME" in maps.read()
    app.button(korean("Play a Game"))
    app.activate("win.show", "recent")
    app.see(korean("Recent Games"))

    app.activate("language", "en")
    app.see("Recent Games")


def test_a_list_keeps_each_whole_line(app, hangul):
    app.start()
    app.activate("win.show", "tournament")
    teams = wait_for(lambda: has_state(node := app.focused(), "MULTI_LINE") and node, "the list")
    type_all_but_the_end(teams)
    app.key("Return")
    wait_for(lambda: f"entrants='{NAME}\\n'" in app.settings(), "the whole line")


def test_a_tab_parts_a_card_from_its_answer(app, hangul):
    app.start()
    app.activate("win.show", "cards")
    app.press("New Deck…")
    app.wait_for_dialog()
    app.key("Return")
    cards = wait_for(lambda: has_state(node := app.focused(), "MULTI_LINE") and node, "the list")
    type_all_but_the_end(cards)
    app.key("Tab", "1")
    app.see("1 card · 1 with an answer")
    app.key("Return", "2")
    app.see("2 cards · 1 with an answer")
