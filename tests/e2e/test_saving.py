import random
import subprocess

from driver import is_over, korean, wait_for


def test_a_restart_keeps_the_pending_throw(app):
    app.start("--rules", "classic", "--seed", 1)
    app.key("space")
    app.wait_for_events(1)
    saved = app.save.read_text()
    app.kill()

    app.start()
    app.card("1: ")
    assert app.save.read_text() == saved
    app.key("Return")
    app.wait_for_events(2)


def test_a_finished_game_does_not_reopen(app):
    app.give_game("h/y 1 - 0")
    app.start()
    app.button("Play a Game")
    assert not app.shows("Resume Game")


def test_a_damaged_save_is_reported_and_kept(app):
    app.give_game("y/y 1 do 0", more="move do y 4\n")
    damaged = app.save.read_text()
    app.start("--language", "ko")
    app.see("6번째 줄: " + korean("The rules do not allow that move"))
    assert (app.data / "unreadable-1.yut").read_text() == damaged

    app.wait_for_dialog()
    app.key("Escape")
    app.wait_until_gone("6번째 줄")
    app.press(korean("Play a Game"))
    app.press(korean("Start Game"))
    wait_for(app.save.exists, "a new save")


def test_play_goes_on_when_the_save_folder_cannot_be_written(app):
    # Permissions would not stop root, but a file in the folder's place stops anyone.
    obstacle = app.write(app.data, "")
    app.start("--rules", "classic", "--seed", 1)
    app.see("The game cannot be saved")
    app.key("space")
    app.card("1: ")

    obstacle.unlink()
    app.key("Return")
    app.wait_for_events(2)
    app.wait_until_gone("The game cannot be saved")


def test_a_kill_at_any_moment_loses_no_finished_step(app):
    chance = random.Random(4)
    app.start("--rules", "exact", "--seed", 4)
    app.key(*["space", "Return"] * 150)
    app.see("wins!")
    app.quit()
    whole_game = app.events()
    app.save.unlink()

    app.start("--rules", "exact", "--seed", 4)
    for _ in range(8):
        seen = len(app.events()) + chance.randint(1, 3)
        app.key(*["space", "Return"] * chance.randint(2, 4))
        wait_for(lambda: len(app.events()) >= seen, "some of the steps")
        app.kill()
        assert len(app.events()) >= seen and app.events() == whole_game[: len(app.events())]
        app.start()
        assert not is_over(app.position()) and not list(app.data.glob("unreadable*"))


def answer(app, text):
    app.wait_for_dialog()
    app.press(text, whole=False)


def test_quitting_asks_about_a_game_that_is_not_saved(app):
    obstacle = app.write(app.data, "")
    app.start("--rules", "classic", "--seed", 1)
    app.key("space")
    app.card("1: ")
    app.key("ctrl+q")
    app.see("The Game Is Not Saved")
    answer(app, "Cancel")
    app.wait_until_gone("The Game Is Not Saved")

    obstacle.unlink()
    app.quit()
    assert len(app.events()) == 1


def test_an_unsaved_game_can_be_discarded_on_quitting(app):
    app.write(app.data, "")
    app.start("--rules", "classic", "--seed", 1)
    app.key("space")
    app.card("1: ")
    app.key("ctrl+q")
    app.see("The Game Is Not Saved")
    app.wait_for_dialog()
    app.key("alt+d")
    assert app.wait_for_exit() == 0


def test_an_unsaved_game_can_be_saved_elsewhere_when_another_starts(app):
    app.write(app.data, "")
    app.start("--rules", "classic", "--seed", 1)
    app.key("space")
    app.card("1: ")
    app.key("ctrl+n")
    app.press("Start Game")
    app.see("The Last Game Is Not Saved")
    answer(app, "Save As")
    app.see("Save Game")
    wait_for(lambda: app.focused().get_role_name() == "text", "the entry")
    assert app.focused().set_text_contents(str(app.home / "seollal"))
    wait_for(lambda: app.key("Return") or not app.shows("Save Game"), "the dialog to close")
    app.see("Game saved")
    assert "throw" in (app.home / "seollal").read_text()


def test_an_undone_win_survives_a_restart(app):
    app.give_game("19/3 1 gae 0")
    app.start()
    app.key("Return")
    app.see("Red wins!")
    app.key("ctrl+z")
    app.card("1: ")
    app.quit()

    app.start()
    app.activate("win.show", "recent")
    app.see("Red won, but that was undone")
    app.press("Resume")
    app.card("1: ")
    app.key("ctrl+shift+z")
    app.see("Red wins!")


def test_two_copies_of_the_app_keep_a_game_each(app):
    environment = {**app.environment, "DBUS_SESSION_BUS_ADDRESS": "disabled:", "GTK_A11Y": "none"}
    app.start("--rules", "classic", "--seed", 1)
    app.key("space")
    app.wait_for_events(1)
    second = app.data / "current-2.yut"
    with subprocess.Popen([app.program, "--rules", "nyout"], env=environment) as other:
        try:
            wait_for(second.exists, "the second save")
        finally:
            other.kill()
    assert "rules nyout" in second.read_text() and len(app.events()) == 1
    app.activate("win.show", "recent")
    app.see("Nyout · Unfinished")
