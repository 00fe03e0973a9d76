"""A reverse proxy on loopback that serves a server under a path, as the manual's nginx recipe does."""

import socket
import socketserver
import threading
from contextlib import suppress

_NOT_FOUND = b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
_BAD_GATEWAY = b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class LocalProxy:
    """`target_port` may be set later. `requests` lists each path asked for, and `missed` those outside the prefix."""

    def __init__(self, target_port, prefix="/tablee"):
        self.target_port = target_port
        self.prefix = prefix.rstrip("/")
        self.requests = []
        self.missed = []
        self._clients = set()
        self._server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), self._serve, bind_and_activate=False)
        self._server.request_queue_size = 128  # a browser opens many connections at once

    def __enter__(self):
        self._server.server_bind()
        self._server.server_activate()
        self.port = self._server.server_address[1]
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        for client in self._clients.copy():
            _hang_up(client)
        self._server.server_close()

    def _serve(self, client, *_):
        self._clients.add(client)
        with suppress(OSError):
            self._forward(client)
        self._clients.discard(client)

    def _forward(self, client):
        received = b""
        while b"\r\n\r\n" not in received:
            if not (more := client.recv(65536)):
                return
            received += more
        head, _, body = received.partition(b"\r\n\r\n")
        request, *headers = head.decode("latin-1").split("\r\n")
        method, path, protocol = request.split(" ")
        self.requests.append(path)
        if not path.startswith(f"{self.prefix}/"):
            self.missed.append(path)
            client.sendall(_NOT_FOUND)
            return
        # One request a connection, so that every path goes through the rewriting here.
        upgrade = any(header.lower().startswith("upgrade:") for header in headers)
        lines = [
            f"{method} {path.removeprefix(self.prefix)} {protocol}",
            f"Host: 127.0.0.1:{self.target_port}",
            f"Connection: {'upgrade' if upgrade else 'close'}",
            *(header for header in headers if not header.lower().startswith(("host:", "connection:"))),
        ]
        try:
            target = socket.create_connection(("127.0.0.1", self.target_port))
        except OSError:
            client.sendall(_BAD_GATEWAY)
            return
        with target:
            target.sendall("\r\n".join(lines).encode("latin-1") + b"\r\n\r\n" + body)
            upstream = threading.Thread(target=_pipe, args=[client, target])
            upstream.start()
            _pipe(target, client)
            upstream.join()


def _pipe(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    _hang_up(sink)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
