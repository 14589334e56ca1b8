"""Who may reach the server, and who may write."""

import hashlib
import hmac
import ipaddress
import re
from collections.abc import Iterable, Mapping

from threadlog.engine.errors import InvalidEvent
from threadlog.server.problems import Refusal

SHORTEST_TOKEN = 16

_TOKEN = re.compile(r"[A-Za-z0-9._~+/=-]+")
_AUTHORITY = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::\d{1,5})?")


def is_loopback(host: str) -> bool:
    """By its text alone: any other name could resolve elsewhere tomorrow."""
    try:
        return host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


class Access:
    """The rules of a server on `host`. Rules that would leave it open raise `InvalidEvent`."""

    def __init__(
        self,
        host: str = "127.0.0.1",
        *,
        tokens: Iterable[str] = (),
        read_tokens: Iterable[str] = (),
        allowed_hosts: Iterable[str] = (),
        read_only: bool = False,
    ) -> None:
        self._writers = [_digest(_checked(token)) for token in tokens]
        self._readers = [_digest(_checked(token)) for token in read_tokens]
        self._names = {name.lower() for name in allowed_hosts}
        self._checks_names = is_loopback(host) or bool(self._names)
        self._read_only = read_only
        self.needs_token = bool(self._writers or self._readers)
        if set(self._writers) & set(self._readers):
            raise InvalidEvent("one token is given as both read-write and read-only")
        if unfit := [name for name in self._names if _name_in(name) != name]:
            raise InvalidEvent(
                f"an allowed host is a name with no scheme or port, not {unfit[0]!r}"
            )
        if not self.needs_token and (self._names or not is_loopback(host)):
            place = f"as {min(self._names)!r}" if self._names else f"on {host!r}"
            raise InvalidEvent(
                f"serving {place} reaches beyond this machine, so it needs a token: set "
                "THREADLOG_TOKEN or THREADLOG_READ_TOKEN (`openssl rand -hex 32` makes one)"
            )

    def check_place(self, headers: Mapping[str, str]) -> None:
        """Stops a web page from using its visitor's browser to reach the server."""
        if not self._checks_names:
            return
        host = headers.get("host", "").lower()
        name = _name_in(host)
        if not (is_loopback(name) or name in self._names):
            raise Refusal(403, "the Host header names another server; see --allow-host")
        if (origin := headers.get("origin")) is not None:
            authority = origin.lower().partition("://")[2]
            if authority != host and _name_in(authority) not in self._names:
                raise Refusal(403, "requests from the pages of another origin are refused")

    def may_write(self, headers: Mapping[str, str]) -> bool:
        """Raises a 401 for a caller who may not even read."""
        if not self.needs_token:
            return not self._read_only
        scheme, _, token = headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            raise Refusal(401, "send a token in the header `Authorization: Bearer TOKEN`")
        given = _digest(token.strip())
        if any(hmac.compare_digest(given, known) for known in self._writers):
            return not self._read_only
        if any(hmac.compare_digest(given, known) for known in self._readers):
            return False
        raise Refusal(401, "the token is not one of this server's")


def _checked(token: str) -> str:
    if len(token) < SHORTEST_TOKEN or not _TOKEN.fullmatch(token):
        raise InvalidEvent(
            f"a token must have at least {SHORTEST_TOKEN} characters: letters, digits and ._~+/=-"
        )
    return token


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def _name_in(authority: str) -> str:
    found = _AUTHORITY.fullmatch(authority)
    return (found[1] or found[2]) if found else ""
