"""House rules, real sticks, preferences and the coach."""

from driver import FAULTS, run, wait_for


def test_house_rules_are_played_shown_and_remembered(app):
    app.configure("window-size=(700, 1250)")
    app.start()
    app.key("ctrl+n")
    app.click(app.find("House Rules", "list item"))
    app.find("Pieces per Side", "spin button").set_current_value(2)
    app.find("Nak", "spin button").set_current_value(5)
    app.click(app.find("One Stick Is Marked", "radio button"))
    app.see("Classic with House Rules")
    app.key("Escape")
    app.click(app.find("Real Sticks", "list item"))
    app.click("Start Game")
    app.see("With house rules")
    wait_for(app.save.exists, "the save")
    header = "rules classic,backdo=yes,nak=5\npieces 2\nboard square\nsticks real\n"
    assert header in app.save.read_text()

    app.quit()
    app.save.unlink()
    app.start()
    app.key("ctrl+n")
    app.see("Some rules are changed")
    app.press("Start Game")
    wait_for(app.save.exists, "the game")
    assert header in app.save.read_text()


def test_real_sticks_are_entered_and_taken_back(app):
    app.give_game("y,3/y,y 1 - 1", "family", ("person", "casual"), "sticks real\n")
    app.start()
    app.key("5", "b")
    app.wait_for_events(2)
    app.click("Change Back-do")
    app.wait_for_events(1)
    app.click("Yut")
    app.key("n")
    app.wait_for_events(3)
    assert app.events() == ["throw mo", "throw yut", "throw nak"]
    app.card("1: ")
    app.key("Return", "Return")
    app.see("Your turn!")
    app.quit()
    assert app.events()[5].startswith("throw ")


def test_rules_lead_to_a_lesson_and_back_to_the_game(app):
    app.give_game("y,3/y,y 1 gae 0", "exact,capture=none")
    saved = app.save.read_text()
    app.start()
    app.click("Rules")
    app.see("That earns no throw.")
    app.see("stops exactly on Start")
    assert len(list(app.matching("House rule", "label"))) == 1
    app.press("Lesson: Exact Rules")
    app.see("doesn’t have to take the shortcut")
    app.key("alt+Left", "Escape")
    app.see("Red threw Gae")
    assert app.save.read_text() == saved


def test_a_tip_is_dismissed(app):
    app.give_game("y/2 1 gae 0")
    app.start()
    app.key("Return")
    app.hear("That’s a capture!")
    app.press("Dismiss Tip")
    app.wait_until_gone("That’s a capture!")


def test_help_opens_in_the_apps_language_or_falls_back(app):
    viewer = app.write("bin/yelp", f'#!/bin/sh\necho "$LANGUAGE $1" > {app.home}/opened\n')
    viewer.chmod(0o755)
    app.start("--language", "ko", PATH=str(viewer.parent))
    app.key("F1")
    opened = app.home / "opened"
    wait_for(lambda: opened.exists() and opened.read_text(), "the viewer")
    language, page = opened.read_text().split()
    assert language == "ko" and page.endswith("/ko/yutnori/index.page")

    viewer.unlink()
    app.key("F1")
    app.see("수업: 잡기")


def test_sound_without_a_server_is_silence(app):
    app.configure("sound=true")
    app.start("--rules", "classic", "--seed", 1, PULSE_SERVER=f"unix:{app.home}/missing")
    app.key("space")
    app.wait_for_events(1)
    for count in range(1, 20, 2):
        app.key("Return", "space")
        app.wait_for_events(count + 2)
    app.key("ctrl+m")
    wait_for(lambda: "sound=false" in app.settings(), "the mute switch")


def test_preferences_and_the_window_size_are_remembered(app):
    app.start()
    app.resize(640, 1000)
    app.key("ctrl+comma")
    for title in (
        "Space Names",
        "Move for Me When There’s No Choice",
        "Win Chance",
        "Risk of Capture",
    ):
        app.click(app.find(title, "list item"))
    wait_for(lambda: app.settings().count("=true") == 4, "the settings")
    app.quit()

    app.give_game("y,y/y,y 1 do 0")
    app.start()
    assert app.size() == (640, 1000)
    app.wait_for_events(1)
    app.see("Chance that Red wins: ")


def test_full_screen(app):
    def is_full():
        return "FULLSCREEN" in run("xprop", "-id", app.window, "_NET_WM_STATE")

    app.write(app.save, (FAULTS / "four-teams.yut").read_text())
    size = app.start().size()
    app.key("F11")
    wait_for(is_full, "full screen")
    app.screenshot(app.home / "steady.png")
    app.key("Escape")
    wait_for(lambda: not is_full(), "the window")
    app.screenshot(app.home / "steady.png")
    assert app.size() == size
    app.quit()
    assert "window-size=(1020, 720)" in app.settings()


def test_hint_and_risk(app):
    app.configure("show-risk=true")
    app.give_game("15+15+15,28/y,y,4,24 1 geol 0")
    app.start()
    app.key("Right")
    app.click("Hint")
    app.hear("Move your stack with Geol. If it stays where it is, Gae would capture it.")
    app.see("8% risk")
    app.press("Show the Numbers")
    app.hear("Risk of capture: ")
    app.key("Escape")
    app.wait_until_gone("Play It")
    app.click("Hint")
    app.press("Play It")
    app.wait_for_events(1)
    assert app.position().startswith("18+18+18,28/")


def test_the_tutor_asks_before_a_blunder(app):
    app.configure("tutor=true")
    app.give_game("19+19,29,h/9,23+23,h 1 gae 0")
    app.start()
    app.key("Return")
    app.hear("Are you sure?")
    app.press("Show the Numbers")
    app.press("Show the Threat")
    app.press("Play Mine Anyway")
    app.wait_for_events(1)
    assert app.position().startswith("29,h,h,h/")


def test_review_leads_to_another_try(app):
    app.give_game("19+19,29,h/9,23+23,h 1 gae 0", more="move gae 19+19 h\nthrow do\n")
    app.start()
    app.activate("win.review")
    app.press("Red brought 2 pieces home", whole=False)
    app.see("Gae would capture it")
    app.find("Show the Numbers").do_action(0)
    app.see("Blunder: Red’s chance of winning fell from 91%")
    app.see("Risk of capture")
    app.press("Show the Threat")
    app.press("Try Again")
    app.see("Red threw Gae")
    app.quit()
    assert app.position() == "19+19,29,h/9,23+23@27,h 1 gae 0"
    assert len(list(app.data.glob("games/*.yut"))) == 1


def test_reduced_motion_stills_the_sticks(app):
    """With animations on, Enter would only make the sticks land."""
    schema = """<schemalist>
      <enum id="motion">
        <value nick="no-preference" value="0"/><value nick="reduce" value="1"/>
      </enum>
      <schema id="org.gnome.desktop.a11y.interface" path="/org/gnome/desktop/a11y/interface/">
        <key name="reduced-motion" enum="motion"><default>'reduce'</default></key>
        <key name="high-contrast" type="b"><default>false</default></key>
      </schema></schemalist>"""
    folder = app.write("data/glib-2.0/schemas/a11y.gschema.xml", schema).parent
    run("glib-compile-schemas", folder)
    app.configure_gtk(animations=True)
    app.start("--rules", "classic", "--seed", 5)
    app.key("space", "Return", "space")
    app.wait_for_events(3)

    if tuple(map(int, app.root.get_toolkit_version().split("."))) >= (4, 22):
        app.quit()
        app.save.unlink()
        (folder / "gschemas.compiled").unlink()
        with (app.home / "config/gtk-4.0/settings.ini").open("a") as settings:
            settings.write("gtk-interface-reduced-motion=reduce\n")
        app.start("--rules", "classic", "--seed", 5)
        app.key("space", "Return", "space")
        app.wait_for_events(3)


def test_sticks_only_lists_a_turns_throws(app):
    app.start("--seed", 70)
    app.press("Sticks Only")
    app.see("Throw the sticks")
    app.key("space")
    app.see("Mo · 모")
    app.key("space")
    app.hear("This turn: Mo, ")
    app.click(app.find("Back-do", "check box"))
    wait_for(lambda: "sticks-only-backdo=false" in app.settings(), "the setting")
    assert not app.save.exists()


def test_a_hint_gives_the_order_and_stays_for_the_turn(app):
    app.write(app.save, (FAULTS / "yut-first.yut").read_text())
    app.start()
    app.key("h")
    app.see("Use Yut first, then Geol.")
    app.see("Capturing with Geol earns another throw, but capturing with Yut doesn’t.")
    app.press("Play It")
    app.see("Capture with Geol.")
