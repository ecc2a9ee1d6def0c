"""A proxy on loopback that serves the site under /games/, and can refuse WebSockets."""

import re
import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

REQUEST = re.compile(rb"(GET|HEAD|POST) (/games)?(/\S* HTTP/1\.1\r\n)")
REFUSAL = b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


@contextmanager
def sub_path_proxy(port, target_port, *, websockets=True):
    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            near = self.request
            with suppress(OSError), socket.create_connection(("127.0.0.1", target_port)) as far:
                while ready := select.select([near, far], [], [], 60)[0]:
                    if not (data := ready[0].recv(65536)):
                        return
                    if ready[0] is near and (line := REQUEST.match(data)):
                        if not line[2] or (not websockets and b"Upgrade: websocket" in data):
                            near.sendall(REFUSAL)
                            return
                        data = REQUEST.sub(rb"\1 \3", data, count=1)
                    (far if ready[0] is near else near).sendall(data)

    class Proxy(socketserver.ThreadingTCPServer):
        daemon_threads = True
        request_queue_size = 64

    with Proxy(("127.0.0.1", port), Relay) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            proxy.shutdown()
