"""A PostgreSQL database that cannot be used is named with the cause, and never with its password."""

import socket
from pathlib import Path

import pytest
from databases import run
from table_client import eventually

PASSWORD = "hunter2"


@pytest.fixture(scope="module")
def places(postgres):
    admin = postgres.new_database()
    run(
        admin,
        f"CREATE ROLE guarded LOGIN PASSWORD 'right@{PASSWORD}'",
        "CREATE DATABASE guarded OWNER guarded",
        "CREATE DATABASE western ENCODING 'LATIN1' TEMPLATE template0",
        "CREATE DATABASE closed",
        "CREATE DATABASE frozen",
        "ALTER DATABASE frozen SET default_transaction_read_only = on",
        "REVOKE CONNECT ON DATABASE closed FROM PUBLIC",
    )
    rules, loaded = Path(run(admin, "SHOW hba_file")[0][0]), run(admin, "SELECT pg_conf_load_time()")
    rules.write_text(f"host all guarded 127.0.0.1/32 scram-sha-256\n{rules.read_text()}")
    run(admin, "SELECT pg_reload_conf()")
    eventually(lambda: run(admin, "SELECT pg_conf_load_time()") != loaded)
    with socket.socket() as stopped:
        stopped.bind(("127.0.0.1", 0))  # the port is ours, and nothing listens on it
        yield {"up": f"127.0.0.1:{postgres.port}", "down": f"127.0.0.1:{stopped.getsockname()[1]}", "word": PASSWORD}


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://guarded:{word}@{up}/guarded", 'password authentication failed for user "guarded"'),
        ("postgresql://guarded@{up}/guarded?password={word}", "password authentication failed"),
        ("postgresql://guarded@{up}/guarded", "no password supplied"),
        ("postgresql://guarded:right@{word}@{up}/guarded", "write @ as %40"),
        ("postgresql://{up}/guarded?password=right@{word}", "write @ as %40"),
        ("postgresql://guarded:right%40{word}@{up}/closed", "permission denied"),
        ("postgresql://nobody:{word}@{up}/guarded", 'role "nobody" does not exist'),
        ("postgresql://tablee:{word}@{up}/absent", 'database "absent" does not exist. Make it with: createdb'),
        ("postgresql://tablee:{word}@{up}/western", "is in LATIN1"),
        ("postgresql://tablee:{word}@{up}/frozen", "read-only"),
        ("postgresql://tablee:{word}@{up}/guarded?colour=red", 'invalid connection option "colour"'),
        ("postgresql://tablee:{word}@{down}/games", "Connection refused. Is PostgreSQL running there?"),
        ("postgresql://tablee:{word}@127.0.0.1:99999/games", "USER:PASSWORD@HOST:PORT/NAME"),
        ("postgresql://tablee:{word}/games", "USER:PASSWORD@HOST:PORT/NAME"),
        ("postgresql:/tablee:{word}@{up}/games", "sqlite:///FILE or postgresql://"),
        ("mysql://tablee:{word}@{up}/games", 'not as "mysql://"'),
        ("dbname=games password={word}", "sqlite:///FILE or postgresql://"),
    ],
)
def test_the_cause_is_named_and_the_password_is_not(command, places, url, cause):
    ran = command("serve", "--port", 0, "--database", url.format(**places))
    assert (ran.status, cause in ran.err, PASSWORD in ran.out + ran.err) == (2, True, False), ran.err


def test_the_right_password_lets_in(command, places):
    url = "postgresql://guarded:right%40{word}@{up}/guarded".format(**places)
    assert command("campaign", "list", "--database", url).out == "No campaign has begun in this database.\n"
