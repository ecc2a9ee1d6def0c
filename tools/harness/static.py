"""A minimal static file server on loopback, which serves under a sub-path without compression."""

import mimetypes
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

FOLDER = "/family/games/"


class StaticHost:
    """A running server. A test may change `files`, and read each (name, size) served in `sent`."""

    def __init__(self, site):
        self.publish(site)
        self.sent = []
        self.held = {}
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.url = f"http://127.0.0.1:{self._server.server_port}{FOLDER}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def publish(self, site):
        self.files = {file.name: file.read_bytes() for file in site.iterdir()}

    def named(self, prefix):
        return next(name for name in self.files if name.startswith(prefix))

    def hold(self, name):
        """Block requests for the file `name` until the returned event is set."""
        self.held[name] = threading.Event()
        return self.held[name]

    def stop(self):
        for event in self.held.values():
            event.set()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def _handler(self):
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                name = self.path.partition("?")[0].removeprefix(FOLDER) or "index.html"
                if name in host.held:
                    host.held[name].wait()
                if name not in host.files:
                    return self.send_error(404)
                body = host.files[name]
                host.sent.append((name, len(body)))
                self.send_response(200)
                self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/x")
                self.send_header("Content-Length", str(len(body)))
                self.send_header("Cache-Control", "max-age=600")  # Same as GitHub Pages.
                self.end_headers()
                self.wfile.write(body)
                return None

            def log_message(self, *_):
                pass

        return Handler
