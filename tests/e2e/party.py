"""Setting up a party through New Game and House Rules."""

from driver import has_state, run, wait_for

NAMES = ["Halmeoni", "Appa", "Eomma", "Samchon", "Mina", "Joon", "Sora"]
TEAMS = {"Tigers": NAMES[0::2], "Magpies": NAMES[1::2]}
# Every row of New Game is then in view.
TALL = "window-size=(700, 1250)"


def type_text(text):
    run("xdotool", "type", "--delay", 1, "--", text)


def choose(app, title, position, choice):
    """Chooses an item of a combo row, counting from 0."""
    row = app.find(title, "combo box")
    app.click(row)
    wait_for(lambda: any(has_state(node, "FOCUSED") for node in app.nodes(row)), "the list")
    app.key("Home", *["Down"] * position, "Return")
    wait_for(lambda: any(node.get_name() == choice for node in app.nodes(row)), choice)


def type_into(app, field, text):
    entry = app.find(field, "text")
    app.click(entry)
    wait_for(lambda: has_state(entry, "FOCUSED"), f"the focus in “{field}”")
    type_text(text)


def choose_two_teams(app):
    app.key("ctrl+n")
    choose(app, "Playing", 3, "Two teams")
    app.hear("Press Enter after each")


def set_up_seven(app):
    """Starts a best of three between TEAMS, by Classic rules with a trap on Anjji (point 29).

    The app must be running in English, with TALL and no earlier choices.
    """
    choose_two_teams(app)
    for name in NAMES:
        type_text(name)
        app.key("Return")
    app.hear("Sora joins Red Team")
    for field, name in zip(("Red Team", "Blue Team"), TEAMS):
        type_into(app, field, name)
    choose(app, "Match", 1, "Best of three")

    app.click(app.find("House Rules", "list item"))
    app.click(app.find("Traps", "label"))
    app.press("(Anjji)", whole=False)
    app.see("Placed: 2 after the centre, towards home")
    app.press("Back")
    app.press("Start Game")
    wait_for(app.save.exists, "the save")
