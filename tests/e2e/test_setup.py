"""Teams, remembered names, traps and kept rules, on New Game and House Rules."""

from driver import has_state, wait_for
from party import NAMES, TALL, TEAMS, choose, choose_two_teams, set_up_seven, type_text


def start_game(app):
    app.press("Start Game")
    wait_for(app.save.exists, "the save")
    return app.save.read_text(encoding="utf-8")


def use_menu(app, button, *keys):
    app.click(app.find(button))
    wait_for(lambda: "menu item" in app.focused().get_role_name(), "the menu")
    app.key(*keys)


def test_seven_people_are_set_up_and_remembered(app):
    sides = "".join(
        f"side 4 {team}\n" + "".join(f"member person {name}\n" for name in names)
        for team, names in TEAMS.items()
    )
    app.configure(TALL)
    app.start()
    set_up_seven(app)
    first = app.save.read_text()
    app.quit()

    app.save.unlink()
    app.start()
    app.key("ctrl+n")
    for text in (first, start_game(app)):
        assert text.startswith("yutnori 3\nrules classic,trap=29\n")
        assert "\nmatch three " in text and f"score 0 0\n{sides}\n" in text


def test_names_are_picked_moved_and_forgotten(app):
    app.configure(TALL, f"known-names={NAMES}")
    app.start()
    choose_two_teams(app)
    for name in NAMES[:5]:
        app.click(app.find(name, "label"))
    app.click("Move Appa to Red Team")
    use_menu(app, "Options for Eomma", "r")
    wait_for(lambda: not app.shows("Options for Eomma"), "Eomma to leave")
    use_menu(app, "Add to Blue Team", "c")
    app.see("Casual")
    use_menu(app, "Options for Names", "a")
    app.wait_until_gone("Sora")

    app.click(app.find("Head Start", "label"))
    app.find("Blue Team", "spin button").set_current_value(2)
    app.click(app.find("Add Names", "text"))
    type_text("Mina, Bo")
    assert (
        "side 4\nmember person Halmeoni\nmember person Mina\nmember person Appa\n"
        "side 2\nmember person Samchon\nmember casual\nmember person Bo\n"
    ) in start_game(app)


def test_a_shuffle_keeps_everyone(app):
    app.configure(TALL)
    app.start()
    choose_two_teams(app)
    type_text(", ".join(NAMES))
    app.click("Shuffle")
    app.see("dealt at random")
    sides = start_game(app).split("side 4\n")[1:]
    assert [side.count("member ") for side in sides] == [4, 3]
    assert all(f"member person {name}\n" in "".join(sides) for name in NAMES)


def test_a_twin_is_placed_by_keyboard_but_not_on_the_start(app):
    app.configure(TALL)
    app.start()
    app.key("ctrl+n")
    app.click(app.find("House Rules", "list item"))
    app.click(app.find("Twin Space", "label"))
    app.button("(Anjji)", whole=False)
    app.key("Tab", "Left", "space")
    app.hear("Start stays as it is")
    app.key("Left", "space")
    app.hear("Placed: 4 after the third corner")
    for _ in range(8):
        if (before := app.focused()).get_name() != "More Rules":
            app.key("Tab")
            wait_for(lambda: not has_state(before, "FOCUSED"), "the focus to move")
        else:
            break
    app.key("Return")
    app.see("Getting Home")
    app.press("Back")
    assert "rules classic,twin=19\n" in start_game(app)


def test_rules_are_kept_renamed_deleted_and_put_back(app):
    app.configure(TALL)
    app.start()
    app.key("ctrl+n")
    app.click(app.find("House Rules", "list item"))
    app.click(app.find("Play On for Places", "list item"))
    app.see("Classic with House Rules")
    app.press("Keep Under a Name…")
    app.wait_for_dialog()
    type_text("Gran")
    app.key("Return")
    app.find("Gran", "label")
    app.press("Back")

    use_menu(app, "Options for Gran", "r")
    app.wait_for_dialog()
    type_text("<Nan> & Co")
    app.key("Return")
    wait_for(lambda: has_state(next(app.nodes()), "ACTIVE"), "the dialog to close")
    use_menu(app, "Options for <Nan> & Co", "d")
    app.see("“<Nan> & Co” deleted")
    wait_for(lambda: "Nan" not in app.settings(), "the rules to go")
    app.press("Undo", whole=False)
    wait_for(lambda: "Nan" in app.settings(), "the rules to come back")
    app.click(app.find("Exact", "radio button"))

    app.activate("win.show", "rules")
    choose(app, "Rule Set", 4, "<Nan> & Co")
    app.press("Back")
    assert "rules classic,places=yes\n" in start_game(app)


def test_typing_a_name_goes_on_after_a_visit_to_another_page(app):
    app.configure(TALL)
    app.start()
    app.key("ctrl+n")
    app.click(app.find("Red", "text", whole=False))
    type_text("Mi")
    app.key("ctrl+comma")
    app.see("Look and Feel")
    app.key("alt+Left")
    wait_for(lambda: app.focused().get_role_name() == "text", "the focus to return")
    type_text("na")
    assert "player person Mina\n" in start_game(app)
