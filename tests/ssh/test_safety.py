"""A guest reaches the game and nothing else. Everything here is aimed at this test's own loopback sockets."""

import gc
import socket
import weakref

import pytest

from cardslap.play.room.room import MOST_AWAY
from cardslap.ssh.limits import Limits
from tests.support.ssh import CODE, client_options, ssh_command


@pytest.mark.parametrize("options", [(), ("-tt",)], ids=["plain", "with-a-terminal"])
def test_a_command_is_not_run(host, tmp_path, options):
    status, said = host.run_ssh(*options, command=("touch", tmp_path / "ran"))
    assert status == 1 and "runs no commands" in said
    assert not (tmp_path / "ran").exists() and not host.room.members


def test_a_client_without_a_terminal_is_told_what_to_do(host):
    status, said = host.run_ssh("-T")
    assert status == 1 and "needs a terminal" in said and "-t" in said


@pytest.mark.parametrize("protocol", [(), ("-O",)], ids=["sftp", "scp"])
def test_no_file_is_served(host, tmp_path, protocol):
    (tmp_path / "private").write_text("mine")
    source, copy = f"{CODE}@127.0.0.1:{tmp_path / 'private'}", tmp_path / "copy"
    command = ["scp", *protocol, *client_options(tmp_path), "-P", str(host.port), source, copy]
    status, said = host.outcome(host.start(command))
    assert status != 0 and not copy.exists()
    assert ("runs no commands" if protocol else "subsystem request failed") in said


def test_nothing_is_forwarded_to_the_hosts_side(host):
    with socket.create_server(("127.0.0.1", 0)) as service:
        status, said = host.run_ssh("-W", f"127.0.0.1:{service.getsockname()[1]}")
        service.setblocking(False)
        with pytest.raises(BlockingIOError):
            service.accept()
    assert status == 255 and "forwarding failed" in said


def test_nothing_is_forwarded_to_a_socket_file_on_the_host(host, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with socket.socket(socket.AF_UNIX) as service, socket.socket(socket.AF_UNIX) as user:
        service.bind("service")
        service.listen()
        service.setblocking(False)
        guest = host.join("Ann", "-L", "./near:./service")
        user.connect("near")
        guest.until(lambda: b"open failed" in guest.output)
        with pytest.raises(BlockingIOError):
            service.accept()


@pytest.mark.parametrize("far_end", ["127.0.0.1:0", "./far"], ids=["port", "socket-file"])
def test_the_host_listens_for_no_guest(host, tmp_path, monkeypatch, far_end):
    monkeypatch.chdir(tmp_path)
    status, said = host.run_ssh("-N", "-o", "ExitOnForwardFailure=yes", "-R", f"{far_end}:./near")
    assert status == 255 and "remote port forwarding failed" in said
    assert not (tmp_path / "far").exists()


def test_neither_agent_nor_display_is_forwarded(host, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    host.start(["ssh-agent", "-D", "-a", "./agent"])
    host.until((tmp_path / "agent").exists)
    options = ("-A", "-Y", "-o", "IdentityAgent=./agent", "-o", "XAuthLocation=none")
    guest = host.join("Ann", *options, DISPLAY=f"{tmp_path}/display:0")
    assert b"X11 forwarding request failed" in guest.output
    assert guest.far_end.channel.get_agent_path() is None


def test_one_connection_gets_one_terminal(host, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    host.join("Ann", "-M", "-S", "./shared")
    _, said = host.run_ssh("-tt", "-S", "./shared", code="no-fallback")
    assert "refused by peer" in said and len(host.room.members) == 1


def test_a_guest_has_none_of_the_hosts_files_or_services(host):
    app = host.join("Ann").far_end.app
    assert app.session.home is None and app.host_game is None


def test_textual_gives_a_guest_no_palette_screenshot_file_or_link(host, tmp_path, monkeypatch):
    opened, work = [], tmp_path / "work"
    work.mkdir()
    monkeypatch.chdir(work)
    monkeypatch.setenv("HOME", str(work))
    monkeypatch.setattr("webbrowser.open", lambda *link, **how: opened.append(link))
    guest = host.join("Ann")
    app, before = guest.far_end.app, guest.text
    guest.press(*(chr(code) for code in range(1, 27) if chr(code) not in "\x03\x04\t\n\r"), "\x1b[24~")
    assert guest.text == before and len(app.screens) == 1
    host.call(
        app.guarded,
        lambda: (app.action_screenshot(), app.save_screenshot(), app.open_url("http://127.0.0.1/")),
    )
    host.settle()
    assert opened == [] and list(work.iterdir()) == [] and not app.use_command_palette


@pytest.mark.parametrize("name", ["[/]", "[link=x]$accent"])
def test_no_screen_reads_a_name_as_markup(open_host, name):
    host = open_host(hands="9S/9H", dwell_ms=0)
    ann, bo = host.join("Ann"), host.join(name)
    seen = [ann.text, bo.text, ann.choose("Guests").text, ann.press("\x1b").choose("Handicaps").text]
    seen += [ann.press("\x1b").choose("Deal").text, host.join(name).text]
    host.call(host.room.hosted.match.start)
    seen.append(bo.press("\x1b").text)
    host.call(host.room.hosted.match.start)
    host.call(host.room.hosted.match.play_to_end)
    host.wait(6000)
    assert [text for text in [*seen, ann.text] if name[:11] not in text] == []
    assert not [line for line in host.logged if "failed" in line] and b"\x1b]8" not in ann.output


def test_wrong_codes_are_refused_and_then_rationed(open_host):
    host = open_host(limits=Limits(wrong_codes=2))
    for guess in ("otter", f"{CODE}7"):
        status, said = host.run_ssh("-tt", code=guess)
        assert status == 255 and "not this table's code" in said
    assert "Too many wrong codes" in host.run_ssh("-tt")[1]
    host.wait(30_000)
    assert "Lobby" in host.join("Ann", code=CODE.upper()).text
    assert host.logged[0] == "a wrong code came from 127.0.0.1"


def test_trying_an_old_line_again_and_again_locks_nobody_out(open_host):
    host = open_host(limits=Limits(wrong_codes=2))
    for _ in range(3):
        assert "opened a new table" in host.run_ssh("-tt", code="tiger-maple-igloo-swan-62")[1]
    assert "Lobby" in host.join("Ann").text


def test_a_full_table_still_lets_its_own_guests_back(open_host):
    host = open_host(limits=Limits(guests=1))
    ann = host.join("Ann")
    status, said = host.run_ssh("-tt")
    assert status == 1 and "The table is full" in said
    assert "Lobby" in host.join(code=ann.member.rejoin_code).text


def test_idle_logins_are_limited_and_timed_out(open_host):
    host = open_host(limits=Limits(logins_an_address=1))
    with socket.create_connection(("127.0.0.1", host.port)):
        host.until(lambda: host.server.connections)
        assert "Too many connections are logging in" in host.run_ssh("-tt")[1]
        host.until(lambda: len(host.server.connections) == 1)
        with socket.create_connection(("127.0.0.1", host.port)):
            host.until(lambda: len(host.server.connections) == 2)
            status, said = host.run_ssh("-tt")
            assert status == 255 and "Too many" not in said
        host.call(host.clock.advance, 120_000)
        host.until(lambda: not host.server.connections)
    assert "Lobby" in host.join("Ann").text


def test_a_connection_that_asks_for_nothing_is_closed(host, tmp_path):
    idle = host.start(ssh_command(tmp_path, host.port, CODE, "-N"))
    host.until(lambda: host.server.connections and host.server.connections[0].admitted)
    host.wait(120_000)
    assert "No terminal was asked for" in host.outcome(idle)[1]


@pytest.mark.parametrize(
    ("limits", "words"),
    [(Limits(keys_a_second=10), b"10 keys a second"), (Limits(bytes_a_second=100), b"100 bytes a second")],
    ids=["keys", "bytes"],
)
def test_a_flood_of_input_ends_the_visit_and_keeps_the_place(open_host, limits, words):
    host = open_host(limits=limits)
    guest = host.join("Ann").send("xy" * 250)
    assert guest.exit_status() == 1 and words in guest.output
    assert host.room.members == [guest.member]


def test_a_huge_window_is_used_in_part(open_host):
    host = open_host(limits=Limits(width=90, height=30))
    guest = host.join("Ann", size=(120, 40))
    assert "Only 90x30 of this window is used" in guest.text
    assert max(map(len, guest.text.splitlines())) <= 90 and not any(guest.text.splitlines()[30:])


def test_names_stay_text(host):
    ann = host.join("[b]{0}[/b]")
    long = host.join("abcdefghijklmnopq")
    assert "abcdefghijklmnop " in long.text and "opq" not in long.text
    host.join("\x1b[200~a\x1b]2;x\x07\x9b\u202eb\x1b[201~")
    assert "[b]{0}[/b]" in ann.text and "a]2;xb" in ann.text
    assert not any(raw.encode() in ann.output for raw in ("\x1b]", "\x07", "\x9b", "\u202e"))


def test_visitors_leave_nothing_behind(host):
    apps = []
    for _ in range(MOST_AWAY + 2):
        guest = host.join("")
        apps.append(weakref.ref(guest.far_end.app))
        guest.far_end = None
        guest.send("\x03").exit_status()
    host.until(lambda: not (host.server.connections or host.server.visits))
    host.wait(3000)
    gc.collect()
    assert len(host.room.members) == MOST_AWAY and not host.room.watchers
    assert not any(app() for app in apps)
