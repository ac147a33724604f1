"""Teams, places, matches and the party rules, in play."""

import party
import pytest
from driver import has_state, is_over, wait_for

SEVEN = """yutnori 2
rules classic,trap=3
pieces 1
seed 5
first 1
match three 12
score 0 0
side 1 Tigers
member person Mina
member person Jun
member person Hana
member person Dad
side 1 Bears
member person Grandmother
member person Yuna
member person Mum
end
"""


def play_out(app):
    count = len(app.events())
    while not is_over(position := app.position()):
        app.key("space" if position.split()[2] == "-" else "Return")
        count += 1
        app.wait_for_events(count)
    return [set(side) <= set("h,") for side in position.split()[0].split("/")].index(True)


def give_party(app, rules, position):
    seats = "player person\n" * (position.count("/") + 1)
    app.write(app.save, f"yutnori 2\nrules {rules}\n{seats}position {position}\nend\n")


def test_a_best_of_three_across_a_restart_with_an_undone_win(app):
    app.write(app.save, SEVEN)
    app.start("--seed", 2)
    app.see_turn("Mina")
    app.see("Next: Grandmother")
    wins = [0, 0]
    wins[play_out(app)] += 1
    score = "{}–{} · Best of three".format
    app.see(score(*wins))

    app.key("ctrl+z")
    app.see(score(0, 0))
    app.wait_until_gone("Next Game")
    app.key("Return")
    app.button("Next Game")
    app.quit()

    app.start("--seed", 3)
    app.see(score(*wins))
    while max(wins) < 2:
        wait_for(lambda: has_state(app.button("Next Game"), "FOCUSED"), "the ending")
        app.key("Return")
        app.wait_for_events(0)
        app.see_turn(["Mina", "Grandmother", "Jun"][sum(wins)])
        assert "match three 12\n" in app.save.read_text()
        wins[play_out(app)] += 1
        app.see(score(*wins))

    app.see("The match goes to " + ["Tigers", "Bears"][wins.index(2)])
    app.see(["Dad", "Mum"][wins.index(2)])
    app.press("New Match")
    app.wait_for_events(0)
    app.see(score(0, 0))
    assert "match three 12\n" not in app.save.read_text()


def test_seven_people_set_up_and_play_a_best_of_three_with_a_trap(app):
    app.configure(party.TALL)
    app.start("--seed", 1)
    party.set_up_seven(app)
    teams, wins = list(party.TEAMS), [0, 0]
    while max(wins) < 2:
        if sum(wins) > 0:
            app.press("Next Game")
            app.wait_for_events(0)
        starter = teams[sum(wins) % 2]
        app.see_turn(party.TEAMS[starter][sum(wins) // 2])
        if sum(wins) == 1:
            app.key("space")
            app.wait_for_events(1)
            app.kill()
            app.start("--seed", 9)
            app.see("{}–{} · Best of three".format(*wins))
        wins[play_out(app)] += 1
        assert "rules classic,trap=29\n" in app.save.read_text()

    winner = teams[wins.index(2)]
    app.see(f"The match goes to {winner}")
    app.activate("win.show", "recent")
    app.see(f"{winner} won the best of three")
    app.see("): 2 wins")
    app.activate("win.show", "statistics")
    app.see(f"Won 2 of {sum(wins)} games")


def test_three_sides_play_on_to_a_full_ranking(app):
    give_party(app, "classic,places=yes,trap=7", "y/19/20 2 gae 0")
    app.configure("show-win-chance=true")
    app.start()
    app.card("1st place")
    app.key("Return")
    app.see("Blue: 0 waiting, 1 home. 1st place goes to Blue.")
    app.see_turn("Green")
    app.see("The chances are for the next place. Under these party rules, the chances are only")
    app.see("Chance that Red takes the next place")
    play_out(app)
    app.see("Blue wins!")
    app.wait_until_gone("Chance that")
    app.hear("1st place goes to Blue. 2nd place goes to Green. 3rd place goes to Red.")
    app.find("3rd")
    app.resize(360, 600)
    app.press("Play Again")
    app.wait_for_events(0)


@pytest.mark.parametrize("way, end", [("do", "1"), ("last", "19"), ("home", "h")])
def test_backdo_from_the_yard_by_drag_press_and_key(app, way, end):
    give_party(app, f"family,finish=reach,emptyback={way}", "y,y/y,y 1 backdo,gae 0")
    app.configure_gtk(animations=True)
    app.start()
    card = app.button("Red: ", whole=False)

    def mark():
        return card if end == "h" else list(app.nodes(app.find("Board")))[int(end) - 1]

    for play in (
        lambda: app.card("with Back-do").do_action(0) if end == "h" else app.drag(card, mark()),
        lambda: app.card("with Back-do").do_action(0) if end == "h" else app.click(mark()),
        lambda: app.key(app.card("with Back-do").get_name()[0]),
    ):
        play()
        app.wait_for_events(1)
        assert app.position() == f"y,{end}/y,y 1 gae 0"
        app.hear("Back-do moved a waiting piece")
        app.key("ctrl+z")
        app.wait_for_events(0)
        app.card("with Back-do")


def test_a_trap_and_a_twin_are_named_marked_and_played(app):
    give_party(app, "family,trap=2,twin=3", "y,y/y,y 1 gae,geol 0")
    app.configure_gtk(animations=True)
    app.start()
    app.see("(Gae): empty. This space is a trap.")
    app.card("Into the trap with Gae").do_action(0)
    app.hear("Red fell into a trap")
    app.see("Now for the Geol")
    app.card("Get a twin with Geol").do_action(0)
    app.see("(Geol): a stack of 2 of Red’s. This is the twin space.")
