"""This module opens the listening socket and lists its addresses, without contacting anything outside."""

import errno
import os
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

from cardslap.engine.errors import UserError, quote

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge", "lxc", "cni")
"""These interfaces lead to containers and virtual machines, not to friends."""


def plain_address(address: str) -> str:
    """Strip the `::ffff:` that a dual-stack socket puts before an IPv4 address."""
    return address.removeprefix("::ffff:") if "." in address else address


def listen(address: str | None, port: int) -> socket.socket:
    """Listen on this address or, with None, on every interface."""
    try:
        if address is None and socket.has_dualstack_ipv6():
            return socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True)
        family = socket.AF_INET6 if address and ":" in address else socket.AF_INET
        return socket.create_server((_literal(address), port), family=family)
    except OSError as error:
        other = f"port {port + 1 if 1024 <= port < 65535 else 2222}"
        reasons = {
            errno.EADDRINUSE: f"port {port} is in use, perhaps by another table. Try {other}.",
            errno.EACCES: f"this user may not listen on port {port}. Try {other}.",
            errno.EADDRNOTAVAIL: f"--listen: {address} is not an address of this machine.",
        }
        code = error.errno or 0
        raise UserError(reasons.get(code, f"cannot listen on port {port}: {os.strerror(code)}.")) from None


def _literal(address: str | None) -> str:
    """Return an IP address. Names other than `localhost` are refused, since they would need a look-up."""
    if address is None:
        return ""
    try:
        return "127.0.0.1" if address == "localhost" else str(ip_address(address))
    except ValueError:
        raise UserError(f"--listen: {quote(address)} is not an IP address, such as 192.168.1.5.") from None


def addresses_of(listener: socket.socket) -> list[str]:
    """List the socket's addresses, starting with the one that friends are likeliest to reach."""
    bound = ip_address(listener.getsockname()[0])
    if not bound.is_unspecified:
        return [str(bound)]
    found = [(adapter.nice_name, ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    return rank_addresses([(name, ip if isinstance(ip, str) else ip[0]) for name, ip in found], bound.version)


def rank_addresses(found: list[tuple[str, str]], highest_version: int) -> list[str]:
    """Rank pairs of an interface's name and address. Loopback is offered only if there is nothing else."""
    usable: list[tuple[bool, int, IPv4Address | IPv6Address]] = []
    for name, text in found:
        address = ip_address(text)
        if address.version <= highest_version and not (address.is_loopback or address.is_link_local):
            usable.append((name.startswith(_VIRTUAL), address.version, address))
    return [str(address) for *_, address in sorted(usable, key=lambda each: each[:2])] or ["127.0.0.1"]


def parse_public(typed: str, port: int) -> tuple[str, int]:
    """Read the value of `--address`, which is a name or an address, with or without a port."""
    name, colon, digits = typed.rpartition(":")
    if not colon or (":" in name and not name.endswith("]")):
        name, digits = typed, str(port)
    name = name.strip("[]")
    named = name.isascii() and name.translate(str.maketrans("", "", ".-_:")).isalnum()
    if not (named and digits.isascii() and digits.isdigit() and len(digits) < 6 and 0 < int(digits) < 65536):
        raise UserError(f"--address: {quote(typed)} is not a host, such as example.org or example.org:2222.")
    return name, int(digits)
