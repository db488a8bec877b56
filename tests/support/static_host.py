"""A plain static host on loopback, with the site in a folder, and a connection that can be cut."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

FOLDER = "/our/bunco/"


class StaticHost:
    def __init__(self, site):
        self.reset(site)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler, bind_and_activate=False)
        self._server.request_queue_size = 128
        self._server.handle_error = lambda *_: None  # a browser that is killed leaves in mid-answer

    def reset(self, site):
        self.site = site
        """The folder being served. Change it to publish another release."""
        self.online = True
        self.instead = lambda path: None
        """Gives the bytes to answer with in place of a file, or False to drop the connection."""
        self.asked = []

    def __enter__(self):
        self._server.server_bind()
        self._server.server_activate()
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    @property
    def url(self):
        return f"http://localhost:{self._server.server_port}{FOLDER}"

    def _handler(self, *arguments):
        return _Handler(self, *arguments)


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self._host = host
        super().__init__(*arguments, directory=host.site)

    def do_GET(self):
        path = self.path.removeprefix(FOLDER)
        answer = self._host.online and self._host.instead(path)
        if answer is False:
            return
        self._host.asked.append(path)
        if answer:
            self.send_response(200)
            self.end_headers()
            self.wfile.write(answer)
        else:
            super().do_GET()

    def translate_path(self, path):
        inside = path.startswith(FOLDER)
        return super().translate_path(path.removeprefix(FOLDER[:-1]) if inside else "/no/such/file")

    def log_message(self, *_):
        pass
