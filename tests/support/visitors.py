"""Visitors from many addresses, all on loopback: the server takes a local client's word for its X-Forwarded-For."""

import json
import socket
from contextlib import contextmanager, suppress
from dataclasses import replace
from http.client import HTTPResponse

from local_server import LocalServer
from table_client import PATIENCE_SECONDS, Api
from websockets.sync.client import connect

from tablee.server.guards.policy import Policy
from tablee.server.limits import Limits, Rate

ADA, BOB = "192.0.2.1", "192.0.2.2"


def never_more_than(count):
    """A rate that gives nothing back while a test runs."""
    return Rate(count, 1 / 3600)


def limited(folder, password=None, **limits):
    return LocalServer(folder, policy=Policy(replace(Limits(), **limits), password=password))


@contextmanager
def visitor(server, address):
    api = Api(server.url)
    api.http.headers["x-forwarded-for"] = address
    try:
        yield api
    finally:
        api.close()


def socket_to(table, address=None, **headers):
    url = f"{table.api.url.replace('http', 'ws', 1)}/api/tables/{table.id}/live"
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return connect(url, proxy=None, additional_headers=headers | ({"x-forwarded-for": address} if address else {}))


def first_frame(opened):
    with suppress(Exception):  # a refused socket may be closed already; its frame is still there to read
        opened.send('{"type": "hello"}')
    return json.loads(opened.recv(PATIENCE_SECONDS))


def raw(server, sent=b""):
    connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS)
    connection.sendall(sent)
    return connection


def answer_on(connection):
    """The status and JSON of the next answer."""
    with HTTPResponse(connection) as response:
        response.begin()
        return response.status, json.loads(response.read())


def read_to_the_end(connection):
    received = b""
    with suppress(ConnectionError):
        while more := connection.recv(65536):
            received += more
    return received
