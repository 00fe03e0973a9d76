"""A real PostgreSQL of the tests' own, on loopback."""

import os
import pwd
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg


def find_program(name):
    found = [*sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), reverse=True), shutil.which(name)]
    return found[0]


class PostgresServer:
    def __init__(self, durable=False):
        """Tests kill servers of Tablée, never the machine, so they need no disk sync."""
        self._durable = durable
        self._numbers = count(1)

    def __enter__(self):
        assert find_program("initdb"), "PostgreSQL is not installed; scripts/test installs it"
        # PostgreSQL refuses to run as root, and another user cannot enter pytest's folders.
        self._user = pwd.getpwnam("nobody").pw_uid if os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="tablee-postgres-"))
        if self._user is not None:
            os.chown(self._folder, self._user, -1)
        self._run("initdb", "--username=tablee", "--auth=trust", "--no-sync", "--encoding=UTF8", "--locale=C")
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.start()
        return self

    def __exit__(self, *_):
        self.crash(check=False)
        shutil.rmtree(self._folder)

    def start(self):
        settings = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync={'on' if self._durable else 'off'}"
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "--options", settings)

    def crash(self, check=True):
        """Stop with no checkpoint and no goodbye."""
        self._run("pg_ctl", "stop", "--mode=immediate", check=check)

    def new_database(self):
        """The URL of an empty one."""
        name = f"games_{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://tablee@127.0.0.1:{self.port}/{name}"

    def _run(self, name, *arguments, check=True):
        command = [find_program(name), *arguments, "--pgdata", self._folder / "data"]
        ran = subprocess.run(command, user=self._user, cwd=self._folder, capture_output=True, text=True, check=False)
        assert ran.returncode == 0 or not check, ran.stdout + ran.stderr
