"""Real ssh clients that arrive and leave in the lobby, in a game and after it."""

from tests.ssh.test_playing import ESCAPE, two_at_a_table


def test_an_evening_over_ssh(open_host):
    host, ann, bo = two_at_a_table(open_host, "9S/9H")
    cy = host.join("Cy")
    cy.expect("WATCHING")
    ann.expect("Esc lets Cy in").press(ESCAPE).expect("PAUSED").choose("Let Cy slap in").choose("Go on")
    host.wait(2200)
    ann.press("q")
    host.wait(600)
    bo.press("q")
    cy.expect("9♥").press("w")
    host.wait(6500)
    assert host.room.group.wins["Cy"] == 1
    colours = {player.name: player.colour for player in host.room.everybody()}
    cy.expect("To join").press("j", "k").expect("Dee has")
    bo.choose("Back to the lobby").choose("Leave")
    assert bo.exit_status() == 0
    host.room.stack = lambda setup: setup
    ann.choose("Rematch")
    players = host.room.hosted.match.players
    assert [(player.name, player.colour) for player in players] == [
        ("Ann", colours["Ann"]),
        ("Cy", colours["Cy"]),
        ("Dee", 3),
    ]
    assert cy.far_end.app.screen.keymap.keys == {1: ("q", "w"), 2: ("j", "k")}
