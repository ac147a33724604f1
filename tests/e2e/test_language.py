from driver import korean, wait_for


def test_a_switch_in_mid_game_keeps_the_game_and_is_remembered(app):
    app.start("--rules", "classic", "--seed", 1)
    app.key("space")
    app.card("1: ")

    app.key("F10")
    wait_for(lambda: app.focused().get_role_name() == "menu item", "the menu")
    app.key(*["Up"] * 5, "Return")
    app.card("새 말")
    app.button(korean("Undo"))
    app.key("Return")
    app.wait_for_events(2)

    app.quit()
    app.start()
    app.see("빨강")
    app.activate("language", "system")
    app.see("Red")


def test_a_switch_keeps_the_lesson_step(app):
    app.start("--lesson", "shortcuts", "--language", "ko")
    app.key("space", "1")
    app.button(korean("Take It Back"))

    app.activate("language", "en")
    app.see("That brought on a new piece.")
    app.button("Take It Back")


def test_korean_desktops_start_with_the_family_rules(app):
    app.start(LC_ALL="", LANG="ko_KR.UTF-8")
    app.press(korean("Play a Game"))
    app.press(korean("Start Game"))
    wait_for(app.save.exists, "the game")
    assert "rules family\n" in app.save.read_text()


def test_a_dialog_still_works_after_a_change_of_language(app):
    app.give_sample("classic-finished.yut")
    app.start()
    app.activate("win.show", "recent")
    app.press("Delete")
    app.wait_for_dialog()
    app.activate("language", "ko")
    dialog = app.nodes(app.root.get_child_at_index(1))
    next(node for node in dialog if node.get_name().endswith("Delete")).do_action(0)
    wait_for(lambda: not app.save.exists(), "the game to go")
    app.see(korean("Recent Games"))


def test_a_language_that_cannot_be_used_is_reported(app):
    app.start("--language", "ko", YUTNORI_LOCALE_DIR=str(app.home))
    app.see("Cannot Change the Language")
