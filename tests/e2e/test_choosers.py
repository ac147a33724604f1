"""A chooser's list never opens out of sight. GTK 4.8 warns of that, which ends the app here."""

from driver import Atspi, has_state, korean, run, wait_for

# Of a Back-do, which Classic lacks.
FAMILY_ODDS = "3.84%"


def place(node):
    return node.get_extents(Atspi.CoordType.WINDOW)


def open_rules(app):
    app.start()
    app.resize(1020, 720)
    app.key("ctrl+r")
    row = app.find("Rule Set", "combo box")
    app.point_at(row)
    wait_for(lambda: has_state(row, "FOCUSED"), "the focus on the chooser")
    return row


def choose_family(app, row):
    assert not app.shows(FAMILY_ODDS)
    app.key("space")
    wait_for(lambda: any(has_state(node, "FOCUSED") for node in app.nodes(row)), "the list")
    app.key("Home", "Down", "Return")
    app.see(FAMILY_ODDS)


def test_a_chooser_that_was_scrolled_away_comes_back_first(app):
    row = open_rules(app)
    run("xdotool", "click", "--repeat", 12, "--delay", 1, 5)
    wait_for(lambda: place(row).y < -500, "the page to scroll")
    app.key("space")
    wait_for(lambda: place(row).y > 0, "the chooser to come back")
    choose_family(app, row)


def test_a_chooser_waits_for_its_page_to_slide_in(app):
    app.configure_gtk(animations=True)
    row = open_rules(app)
    app.key("ctrl+comma")
    app.see("Look and Feel")
    app.wait_until_gone("Rule Set")
    app.key("alt+Left", "space")
    app.find("Rule Set", "combo box")
    app.wait_until_gone("Look and Feel")
    choose_family(app, row)


def test_a_list_closes_when_its_page_is_made_anew(app):
    row = open_rules(app)
    app.key("space")
    wait_for(lambda: any(has_state(node, "FOCUSED") for node in app.nodes(row)), "the list")
    app.activate("language", "ko")
    app.see(korean("Rule Set"))
    app.key("ctrl+q")
    assert app.wait_for_exit() == 0
