"""The baseline: Starlette that only stores each message, as durably as we do, and broadcasts it."""

import argparse
import asyncio
import sqlite3
from collections import defaultdict
from pathlib import Path

from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from crownanchor.web.server import listen, run


def make_app(data: Path) -> Starlette:
    db = sqlite3.connect(data / "bare.sqlite3", isolation_level=None, check_same_thread=False)
    db.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (code, text)"
    )
    rooms: dict[str, list[WebSocket]] = defaultdict(list)
    waiting: list[tuple[str, str, asyncio.Future[None]]] = []
    flushers: set[asyncio.Task[None]] = set()

    async def flush() -> None:
        while batch := waiting[:]:
            waiting.clear()
            statement = f"INSERT INTO moves VALUES {','.join(['(?, ?)'] * len(batch))}"
            values = [value for code, text, _ in batch for value in (code, text)]
            await asyncio.to_thread(db.execute, statement, values)
            for *_, stored in batch:
                stored.set_result(None)
        flushers.clear()

    async def table(socket: WebSocket) -> None:
        code = socket.path_params["code"]
        rooms[code].append(socket)
        await socket.accept()
        async for text in socket.iter_text():
            waiting.append((code, text, stored := asyncio.get_running_loop().create_future()))
            if not flushers:
                flushers.add(asyncio.create_task(flush()))
            await stored
            for each in rooms[code]:
                await each.send_text(text)

    routes = [Route("/healthz", Response()), WebSocketRoute("/t/{code}/socket", table)]
    return Starlette(routes=routes)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--data", type=Path)
    parser.add_argument("--port", type=int)
    flags, _ = parser.parse_known_args()
    run(make_app(flags.data), listen("127.0.0.1", flags.port))
