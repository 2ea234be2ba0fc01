"""Where phones on this network can find the table page."""

import socket
from contextlib import suppress

import segno


def _own_number() -> str:
    """The address that this computer would send from. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("224.0.0.251", 5353))  # Where the local network's names are asked for.
        return str(probe.getsockname()[0])
    return "127.0.0.1"


def announce(port: int) -> None:
    named = f"http://{socket.gethostname().partition('.')[0].lower()}.local:{port}/"
    segno.make_qr(named).terminal(compact=True)
    print(f"On a phone on this network, scan that or open {named}")
    print(f"If it is not found, open http://{_own_number()}:{port}/")
    print(
        "Games belong to the address that they were played at, and a number may change.", flush=True
    )
