"""`serve` and `tables`."""

import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

from tests.clients import Client, get, seat_party


def crownanchor(*words):
    command = [sys.executable, "-m", "crownanchor", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def refusal_to_serve(data, port=0, *flags):
    result = crownanchor("serve", "--no-browser", "--data", data, "--port", port, *flags)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1), result.stderr
    return result.stderr


def test_it_says_how_to_let_phones_in_and_stops_cleanly(start_server):
    server = start_server()
    seat_party(server)
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(30) == 0
    assert "start it with --lan" in server.output()
    assert "Traceback" not in server.output()


def test_a_second_server_on_one_folder_is_refused(server):
    assert "Another server is using" in refusal_to_serve(server.data)
    assert get(server, "/healthz").status_code == 200


def test_a_busy_port_is_named(server, tmp_path):
    assert f"Port {server.port} is in use" in refusal_to_serve(tmp_path, server.port)


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write to the data folder" in refusal_to_serve(tmp_path / "file" / "data")


def test_a_database_that_is_newer_or_no_database_is_refused_and_left_alone(tmp_path):
    database = tmp_path / "tables.sqlite3"
    with closing(sqlite3.connect(database)) as db:
        db.execute("PRAGMA user_version = 2")
    assert "database format 2" in refusal_to_serve(tmp_path)
    database.write_text("shopping list " * 100)
    assert "not a database" in refusal_to_serve(tmp_path)
    assert database.read_text() == "shopping list " * 100


def test_tables_gives_a_host_their_table_back(start_server):
    server = start_server()
    ann, _ = seat_party(server, "[red]x =1+1")
    listing = crownanchor("tables", "--data", server.data).stdout
    assert "[red]x and =1+1: playing." in listing
    key = re.search(rf"{server.url}/t/{ann.code}#key=(\S+)", listing)[1]
    browser = Client(server, ann.code)
    browser.do("claim", key=key)
    browser.do("end")
    assert ann.game["over"]


def test_tables_makes_nothing_where_there_is_nothing(tmp_path):
    assert "no tables" in crownanchor("tables", "--data", tmp_path / "none").stdout
    assert not (tmp_path / "none").exists()
