"""What happens when two things meet, such as a drag and a key, or a draft and Escape."""

import os
import shutil
from pathlib import Path

import pytest
from driver import FAULTS, Atspi, Gio, GLib, run, wait_for
from party import TALL, type_into
from test_pointer import Table


def hold(app, node):
    app.point_at(node)
    run("xdotool", "mousedown", 1, "mousemove_relative", "--", -14, -14)


def let_go(app, node):
    app.point_at(node)
    run("xdotool", "mouseup", 1)


def test_a_drag_can_begin_while_a_piece_moves(app):
    app.configure_gtk(animations=True)
    app.configure("pace='slow'")
    app.start(shutil.copy(FAULTS / "drag-crash.yut", app.home))
    card = app.button("Ara: ", whole=False)
    app.point_at(card)
    for _ in range(3):
        run("xdotool", "key", "Return", "mousedown", 1, "mousemove_relative", "--", -40, -10)
        let_go(app, card)
    wait_for(lambda: len(app.events()) >= 1, "a move")
    app.see("Ara")


@pytest.mark.parametrize("key", ["h", "Right"])
def test_a_key_does_not_spoil_a_drop(app, key):
    app.write(
        app.save, (FAULTS / "key-in-drag.yut").read_text().replace(" Ara", "").replace(" Bom", "")
    )
    table = Table(app.start())
    hold(app, table.place("3", 0))
    app.key(key)
    let_go(app, table.place("5", 0))
    app.wait_for_events(1)
    assert app.events() == ["move gae 3 5"]


@pytest.mark.parametrize("keys", [["Escape"], ["ctrl+r", "Escape"]])
def test_escape_or_another_page_ends_a_drag(app, keys):
    app.give_game("y,y,3,8/y,y,y,12 1 gae 0")
    table = Table(app.start())
    hold(app, table.place("3", 0))
    app.key(*keys)
    let_go(app, Table(app).place("5", 0))
    app.drag(table.place("8", 0), table.place("10", 0))
    app.wait_for_events(1)
    assert app.events() == ["move gae 8 10"]


def test_a_draft_outlasts_escape_and_a_restart(app):
    app.configure(TALL)
    app.start().key("ctrl+n")
    type_into(app, "Red", "Halmeoni")
    app.key("Escape", "ctrl+n", "ctrl+n")
    wait_for(lambda: "Halmeoni" in app.settings(), "the draft")
    app.quit()

    app.start().key("ctrl+n")
    app.press("Start Game")
    app.see_turn("Halmeoni")


def test_a_kept_set_names_its_games(app):
    app.configure("kept-rules=[('Gran', ('classic,nak=5', uint32 0, 'square'))]")
    app.start("--rules", "classic,nak=5", "--seed", 1).key("space")
    app.find("Gran")
    app.activate("win.show", "recent")
    app.see("Gran · Unfinished")


def test_more_rules_keeps_its_place(app):
    def find_top():
        return app.find("Pieces per Side").get_extents(Atspi.CoordType.WINDOW).y

    app.start().activate("win.show", "house-rules")
    start = find_top()
    wait_for(lambda: app.key("Tab") or app.focused().get_name() == "More Rules", "More Rules")
    scrolled = wait_for(lambda: find_top() < start and find_top(), "the page to scroll")
    app.key("Return")
    app.wait_until_gone("More Rules")
    app.screenshot(app.home / "steady.png")
    assert find_top() <= scrolled


def test_save_as_writes_the_name_that_the_document_portal_granted(app):
    if not Path("/dev/fuse").exists():
        pytest.skip("the document portal needs FUSE")
    folder = app.home / "documents"
    folder.mkdir()
    portal = Gio.DBusProxy.new_for_bus_sync(
        Gio.BusType.SESSION,
        0,
        None,
        "org.freedesktop.portal.Documents",
        "/org/freedesktop/portal/documents",
        "org.freedesktop.portal.Documents",
    )
    mount = bytes(portal.GetMountPoint()).rstrip(b"\0").decode()
    descriptors = Gio.UnixFDList.new_from_array([os.open(folder, os.O_PATH)])
    arguments = GLib.Variant("(haybb)", (0, b"seollal\0", False, False))
    (document,), _ = portal.call_with_unix_fd_list_sync("AddNamed", arguments, 0, -1, descriptors)

    app.start("--rules", "classic", "--seed", 1).key("space", "ctrl+s")
    app.see("Save Game")
    wait_for(lambda: app.focused().get_role_name() == "text", "the entry")
    assert app.focused().set_text_contents(f"{mount}/{document}/seollal")
    wait_for(lambda: app.key("Return") or not app.shows("Save Game"), "the dialog to close")
    app.see("Game saved")
    assert [path.name for path in folder.iterdir()] == ["seollal"]
    assert "throw" in (folder / "seollal").read_text()
