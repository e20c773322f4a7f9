"""What both sites share: where they listen, whom they answer, and how their pages are served."""

import hmac
import ipaddress
import json
import logging
import os
import secrets
import socket
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from negotiation import limits
from negotiation.errors import BadInput

_LOCAL_NAMES = frozenset({"localhost", "127.0.0.1", "::1"})
_ASSETS = Path(__file__).parent / "assets"
# Found without importing the analysis package, which takes seconds and which a game does not need.
_REPORT_ASSETS = Path(str(getattr(find_spec("negotiation_analysis"), "origin", ""))).parent / "report" / "assets"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    # The address holds the token.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Server": "negotiate",
}

_LOG = logging.getLogger(__name__)
# A request that is not even HTTP is answered with 400, and is no reason for a traceback in the researcher's terminal.
_LOG.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))


class Address(NamedTuple):
    host: str
    port: int
    """0 is any that is free."""
    public_url: str | None = None
    """Where a proxy in front of the server is reached."""


def new_token() -> str:
    return secrets.token_urlsafe(18)


class Site:
    """One page and its requests, all under `/name/token/`. Making one takes the port, or raises BadInput."""

    def __init__(self, name: str, address: Address, token: str) -> None:
        self._name, self._token = name, token
        self._public = urlsplit(address.public_url or "")
        self._socket = _listen(address)
        bound, self.port = self._socket.getsockname()[:2]
        self._is_local = ipaddress.ip_address(bound).is_loopback
        self._host = socket.gethostname() if ipaddress.ip_address(bound).is_unspecified else address.host
        self._names = {*_LOCAL_NAMES, self._host.lower(), self._public.hostname} - {None}

    @property
    def url(self) -> str:
        host = f"[{self._host}]" if ":" in self._host else self._host
        return f"{self._public.geturl().rstrip('/') or f'http://{host}:{self.port}'}/{self._name}/{self._token}/"

    @property
    def warning(self) -> str | None:
        if self._is_local:
            return None
        return (
            f"Warning: port {self.port} is open to the network, without encryption. For the internet, leave out "
            "--host, put an HTTPS proxy such as Caddy or nginx in front, and give its address as --public-url."
        )

    def close(self) -> None:
        self._socket.close()

    @asynccontextmanager
    async def serving(self, routes: Iterable[tuple[str, str, Handler]]) -> AsyncIterator[None]:
        """Each route is a method, a path below the site's own, and its handler."""
        app = web.Application(middlewares=[self._guard], client_max_size=limits.REQUEST_BYTES)
        app.on_response_prepare.append(_add_headers)
        base = f"/{self._name}/{{token}}"
        app.router.add_get(base, _add_slash)
        for method, path, handler in [*_page(self._name), *routes]:
            app.router.add_route(method, f"{base}/{path}", handler)
        runner = web.AppRunner(
            app, logger=_LOG, access_log=None, handler_cancellation=True, shutdown_timeout=0.5, auto_decompress=False
        )
        await runner.setup()
        try:
            await web.SockSite(runner, self._socket, backlog=1024).start()
            yield
        finally:
            await runner.cleanup()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host, origin = request.headers.get(hdrs.HOST, ""), request.headers.get(hdrs.ORIGIN)
        # A page elsewhere can point its own name at this machine, and would then count as our origin.
        reached_at = request.get_extra_info("sockname", ("",))[0]
        if _name_in(host) not in {*self._names, reached_at}:
            raise web.HTTPForbidden(text="This server does not answer to that name. Behind a proxy, give --public-url.")
        public = [f"{self._public.scheme}://{self._public.netloc}".lower()] * bool(self._public.netloc)
        if origin is not None and origin.lower() not in [f"http://{host.lower()}", *public]:
            raise web.HTTPForbidden(text="Requests from other sites are refused.")
        token = request.match_info.get("token", "").encode(errors="replace")
        if not hmac.compare_digest(token, self._token.encode()):
            raise web.HTTPNotFound(text="There is nothing here. Check that the link is complete.")
        return await handler(request)


def json_response(value: object) -> web.Response:
    return web.Response(text=json.dumps(value, allow_nan=False), content_type="application/json")


def _listen(address: Address) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
        return socket.create_server((address.host, address.port), family=family, backlog=1024)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        why = os.strerror(number) if number > 0 else "there is no such host"
        raise BadInput(
            f"Cannot listen on {address.host}:{address.port}: {why}. Give another --host or --port."
        ) from None


def _name_in(host: str) -> str | None:
    try:
        return None if any(mark in host for mark in "@/\\?#") else urlsplit(f"//{host}").hostname
    except ValueError:
        return None


def _page(name: str) -> list[tuple[str, str, Handler]]:
    styles = [_REPORT_ASSETS / "page.css", _REPORT_ASSETS / "browser.css", _ASSETS / "site.css"]
    scripts = [
        _REPORT_ASSETS / "transcript.js",
        _ASSETS / "site.js",
        *sorted(_ASSETS.glob(f"{name}*.js"), reverse=True),
    ]
    return [
        ("GET", "", _files([_ASSETS / f"{name}.html"], "text/html")),
        ("GET", "style.css", _files(styles, "text/css")),
        ("GET", "script.js", _files(scripts, "text/javascript")),
    ]


def _files(paths: Sequence[Path], content_type: str) -> Handler:
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths)

    async def send(request: web.Request) -> web.Response:
        return web.Response(text=text, content_type=content_type)

    return send


async def _add_slash(request: web.Request) -> web.Response:
    """Relative, so that it holds behind a proxy that adds a path."""
    raise web.HTTPFound(f"{request.match_info['token']}/?{request.rel_url.raw_query_string}".rstrip("?"))


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
