"""What every request passes before it is routed, and the headers that every answer carries."""

from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

from threadlog.server import problems
from threadlog.server.access import Access
from threadlog.server.problems import Problem, Refusal

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Any, Any, Any], Awaitable[None]]

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
_HEADERS = [
    # Nothing may stay in a browser or a proxy after an erasure.
    (b"cache-control", b"no-store"),
    (b"content-security-policy", _POLICY.encode()),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]


class Gate:
    """Only `open_paths`, which hold none of the log, are served without a token."""

    def __init__(self, app: App, access: Access, open_paths: frozenset[str], max_body: int) -> None:
        self._app = app
        self._access = access
        self._open_paths = open_paths
        self._max_body = max_body

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        try:
            self._admit(scope)
        except Refusal as refusal:
            await _refuse(refusal.problem, send_with_headers)
        else:
            await self._app(scope, self._metered(receive), send_with_headers)

    def _admit(self, scope: Message) -> None:
        headers = {name.decode(): value.decode("latin-1") for name, value in scope["headers"]}
        self._access.check_place(headers)
        if scope["path"] not in self._open_paths:
            scope["may_write"] = self._access.may_write(headers)
        self._check_size(int(headers.get("content-length", 0)))

    def _metered(self, receive: Receive) -> Receive:
        """A chunked body declares no length."""
        size = 0

        async def metered() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            self._check_size(size)
            return message

        return metered

    def _check_size(self, size: int) -> None:
        if size > self._max_body:
            raise Refusal(413, f"the body is over this server's limit of {self._max_body:,} bytes")


async def _refuse(problem: Problem, send: Send) -> None:
    body = problem.body()
    headers = {"content-type": problems.MEDIA_TYPE, "content-length": str(len(body))}
    pairs = [(k.encode(), v.encode()) for k, v in (headers | problem.headers()).items()]
    await send({"type": "http.response.start", "status": problem.status, "headers": pairs})
    await send({"type": "http.response.body", "body": body})
