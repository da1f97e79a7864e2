"""Clients other than OpenSSH."""

import shutil

import pytest

from tests.support.ssh import CODE, Guest


def needs(program, package):
    missing = pytest.mark.skipif(not shutil.which(program), reason=f"{program} is absent: install {package}")
    return pytest.param(program, marks=missing)


CLIENTS = [needs("dbclient", "dropbear-bin"), needs("plink", "putty-tools")]


def connect(host, client, code=CODE):
    trust = {"dbclient": ["-y", "-p"], "plink": ["-hostkey", host.server.invitation.fingerprint, "-P"]}
    command = [client, *trust[client], str(host.port), f"{code}@127.0.0.1"]
    host.guests.append(host.enter_context(Guest(host, command, HOME=str(host.folder))))
    return host.guests[-1]


@pytest.mark.parametrize("client", CLIENTS)
def test_it_joins_plays_and_is_sent_home(open_host, client):
    host = open_host(hands="2S 4D/3H 5C", at_once=True)
    guest = connect(host, client)
    if client == "plink":
        guest.expect("Press Return")
        host.wait(60_000)
        guest.send("\r")
    guest.expect("What is your name?")
    guest.far_end = host.server.connections[0].screen
    guest.press("Zed\r").choose("Deal").press("q").expect("1 card")
    guest.until(lambda: guest.member.lag_ms is not None, "an answer to the keepalive")
    host.call(host.server.close)
    assert guest.exit_status() == 0 and b"closed the table" in guest.output


@pytest.mark.parametrize("client", CLIENTS)
def test_it_is_told_that_a_code_is_wrong(host, client):
    # Whether plink shows the banner or the reason for hanging up depends on how the packets fall.
    for _ in range(5):
        guest = connect(host, client, "otter")
        assert guest.exit_status() != 0 and b"not this table's code" in guest.output
