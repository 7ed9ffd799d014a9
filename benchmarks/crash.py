"""Kill a loaded server again and again, and hold its records against the clients' own log."""

import argparse
import asyncio
import json
import random
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from load import Json, Server, Table, run
from websockets.exceptions import ConnectionClosed


class LoggedTable(Table):
    def __init__(self, server: Server) -> None:
        super().__init__(server)
        self.log: list[tuple[int, Json]] = []
        """Each acknowledged move, with the version that it was acknowledged as."""
        self.unanswered: tuple[int, Json] | None = None
        self.stored_unanswered = 0

    async def play_until_killed(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                self.unanswered = self.next_command()
                await self.repeat_unanswered()
                await asyncio.sleep(0.003)

    async def repeat_unanswered(self) -> None:
        if self.unanswered is None:
            return
        index, command = self.unanswered
        client = self.sockets[index]
        await client.send(json.dumps(command))
        faces = None
        while (message := json.loads(await client.recv()))["type"] == "update":
            self.update = max(self.update, message, key=lambda update: update["version"])
        if message["type"] != "ack":
            raise RuntimeError(f"Table {self.code} refused a move: {message}")
        if command["type"] == "throw":
            faces = self.update["game"]["faces"]
        self.log.append((message["version"], command | {"faces": faces}))
        self.unanswered = None

    async def recover(self) -> None:
        await self.connect()
        if self.unanswered and self.log:
            self.stored_unanswered += self.update["version"] > self.log[-1][0]
        await self.repeat_unanswered()

    def fault(self) -> str:
        lines = self.server.fetch(f"/t/{self.code}/games/1.jsonl").splitlines()[1:]
        stored = [
            (line["move"], line.get("spot"), line.get("faces"), line["events"][0]["seat"] + 1)
            for line in map(json.loads, lines)
        ]
        logged = [(c["type"], c.get("spot"), c["faces"], c["seat"]) for _, c in self.log]
        versions = [version for version, _ in self.log]
        if stored != logged:
            return f"{self.code}: its {len(stored)} stored moves are not the {len(logged)} logged"
        if versions != list(range(versions[0], self.update["version"] + 1)):
            return f"{self.code}: a version was skipped or given twice"
        return ""


async def crash(data: Path, kills: int, count: int) -> list[str]:
    source = random.Random(1)
    with Server(data) as server:
        tables = [LoggedTable(server) for _ in range(count)]
        for table in tables:
            await table.set_up()
        for _ in range(kills):
            playing = asyncio.gather(*(table.play_until_killed() for table in tables))
            await asyncio.sleep(source.uniform(0.2, 1.0))
            server.kill()
            await playing
            server.start()
            await asyncio.gather(*(table.recover() for table in tables))
        faults = [fault for table in tables if (fault := table.fault())]
    print(
        f"{kills} kills, {count} tables, {sum(len(table.log) for table in tables):,} moves;"
        f" {sum(table.stored_unanswered for table in tables):,} were stored but not yet"
        f" acknowledged at a kill, and sent again. Tables with a fault: {len(faults)}."
    )
    return faults


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--tables", type=int, default=50)
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        faults = run(crash(Path(folder), flags.kills, flags.tables), 120 + 30 * flags.kills)
    return "\n".join(faults) or None


if __name__ == "__main__":
    sys.exit(main())
