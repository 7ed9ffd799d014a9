"""Where the server can be reached."""

import ipaddress
import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlsplit

import ifaddr

from crownanchor.engine.errors import InputError
from crownanchor.engine.words import quoted

DEFAULT_PORT = 8216
EVERY_ADDRESS = ("0.0.0.0", "::")

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vbox|vmnet|lx[cd]|cni|podman|tun|tap|utun|wg|zt|tailscale)"
    r"|virtual(?!.*direct)|vmware|vethernet|vpn",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless", re.IGNORECASE)


@dataclass(frozen=True)
class Site:
    host: str = "127.0.0.1"
    port: int = DEFAULT_PORT
    public_url: str = ""

    @property
    def own_address(self) -> str:
        """For a browser on this computer."""
        return self._url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host))

    def phone_addresses(self) -> list[str]:
        """For other devices, the likeliest first. None, if the server is loopback only."""
        if self.public_url:
            return [self.public_url]
        if self.host in EVERY_ADDRESS:
            return [self._url(address) for address in lan_addresses(ifaddr.get_adapters())]
        address = _as_ip(self.host)
        is_loopback = address.is_loopback if address else self.host == "localhost"
        return [] if is_loopback else [self._url(self.host)]

    def answers_to(self, host_header: str) -> bool:
        """A stranger's page can point its own name at this server, but not a bare address."""
        try:
            name = urlsplit(f"//{host_header}").hostname or ""
        except ValueError:
            return False
        return name in self._names or _as_ip(name) is not None

    def trusts(self, origin: str, host_header: str) -> bool:
        ours = (f"http://{host_header}", f"https://{host_header}", self.public_url)
        return bool(origin) and origin.lower() in map(str.lower, ours)

    @cached_property
    def _names(self) -> set[str | None]:
        machine = socket.gethostname().lower()
        local = f"{machine.partition('.')[0]}.local"
        return {"localhost", machine, local, self.host.lower(), urlsplit(self.public_url).hostname}

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def lan_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """Ranked by name and range alone: a field has no default route to ask."""
    ranked = []
    for adapter in adapters:
        for each in adapter.ips:
            address = _as_ip(each.ip) if isinstance(each.ip, str) else None
            if address and not address.is_loopback:
                rank = (
                    bool(_VIRTUAL.search(adapter.nice_name)),
                    address.is_link_local,
                    not address.is_private,
                    not _WIRELESS.search(adapter.nice_name),
                )
                ranked.append((rank, str(address)))
    return [address for _, address in sorted(ranked)]


def read_public_url(typed: str) -> str:
    try:
        url = urlsplit(typed.strip().lower())
        has_more = url.path.strip("/") or url.query or url.fragment or url.username
        if url.scheme in ("http", "https") and url.hostname and not has_more:
            usual_port = {"http": 80, "https": 443}[url.scheme]
            host = url.netloc.rpartition(":")[0] if url.port == usual_port else url.netloc
            return f"{url.scheme}://{host}"
    except ValueError:
        pass
    raise InputError(
        "--public-url takes a site's address with no path, such as https://dice.example.org,"
        f" not {quoted(typed)}."
    )


def _as_ip(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(text)
    except ValueError:
        return None
