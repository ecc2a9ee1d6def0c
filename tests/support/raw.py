"""HTTP and WebSocket byte by byte, for what a polite client library would not send."""

import http.client
import json
import socket
import struct

TEXT, BINARY, CLOSE, PING, PONG = 1, 2, 8, 9, 10
UPGRADE = {
    b"Connection": b"Upgrade",
    b"Upgrade": b"websocket",
    b"Sec-WebSocket-Version": b"13",
    b"Sec-WebSocket-Key": b"AAAAAAAAAAAAAAAAAAAAAA==",
}


def request_bytes(method, path, headers, body=b""):
    headers = {b"Host": b"127.0.0.1", b"Content-Length": b"%d" % len(body), **headers}
    lines = [b"%s %s HTTP/1.1" % (method, path), *(b"%s: %s" % pair for pair in headers.items())]
    return b"\r\n".join([*lines, b"", body])


def exchange(port, method, path, headers=None, body=b""):
    """Send one request, and return the response with its `body` read."""
    with socket.create_connection(("127.0.0.1", port), timeout=20) as connection:
        connection.sendall(request_bytes(method, path, headers or {}, body))
        with http.client.HTTPResponse(connection, method=method.decode()) as response:
            response.begin()
            response.body = response.read()
            return response


def client_frame(body, kind=TEXT, *, final=True):
    """The mask is all zeros, which leaves the body as it is."""
    first, size = kind | 0x80 * final, len(body)
    if size < 126:
        head = struct.pack("!BB", first, 0x80 | size)
    elif size < 2**16:
        head = struct.pack("!BBH", first, 0x80 | 126, size)
    else:
        head = struct.pack("!BBQ", first, 0x80 | 127, size)
    return head + bytes(4) + body


class RawSocket:
    """A blocking WebSocket that reads only when told to, and answers nothing by itself."""

    def __init__(self, port, code):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=20)
        self.socket.sendall(request_bytes(b"GET", f"/api/tables/{code}/socket".encode(), UPGRADE))
        self.file = self.socket.makefile("rb")
        assert b" 101 " in self.file.readline()
        http.client.parse_headers(self.file)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.file.close()
        self.socket.close()

    def send(self, body, kind=TEXT, **more):
        self.socket.sendall(client_frame(body, kind, **more))

    def say(self, kind, **keys):
        self.send(json.dumps({"type": kind, **keys}).encode())

    def frames(self):
        """Yield each frame's kind and body until the server hangs up, checking their form."""
        while head := self.file.read(2):
            assert head[0] & 0xF0 == 0x80 and head[1] < 0x80, head
            size = head[1]
            if size >= 126:
                size = int.from_bytes(self.file.read(2 if size == 126 else 8))
            body = self.file.read(size)
            assert len(body) == size
            yield head[0] & 0x0F, body

    def next(self, wanted):
        for kind, body in self.frames():
            if kind == TEXT and (message := json.loads(body))["type"] == wanted:
                return message
        raise AssertionError(f"the socket closed before any {wanted}")

    def farewell(self):
        """Read up to the close frame, and return the refusals and the close code."""
        refusals = []
        for kind, body in self.frames():
            if kind == CLOSE:
                return refusals, int.from_bytes(body[:2])
            if kind == TEXT and (message := json.loads(body))["type"] == "refused":
                refusals.append(message)
        raise AssertionError("the socket ended with no close frame")
