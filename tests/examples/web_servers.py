"""The web table's server, on a port of the loopback address."""

import asyncio
import os
import re
import socket
import subprocess
import sys
import threading

import uvicorn

from tests.examples.tables import EXAMPLES

# The server is a script, so its package is found beside it.
sys.path.insert(0, str(EXAMPLES / "web"))
from webtable.app import create_app
from webtable.keeper import Keeper


class ServerThread:
    """In this process, which spares a test the second or two of the server's imports."""

    def __init__(self, save):
        self.save, self.is_running = save, False

    def start(self):
        listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        config = uvicorn.Config(create_app(Keeper(self.save)), log_config=None, ws="wsproto")
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=asyncio.run, args=[self._server.serve([listener])])
        self._thread.start()
        self.is_running = True

    def kill(self):
        if self.is_running:
            self._server.should_exit, self.is_running = True, False
            self._thread.join()


class ServerProcess:
    """As people start it, for a test that kills it, signals it or gives it another library."""

    def __init__(self, save):
        self.save, self.port, self.process, self.environment = save, 0, None, {}

    @property
    def is_running(self):
        return self.process is not None

    def start(self):
        command = [EXAMPLES / "web/server.py", "--port", str(self.port), "--save", self.save]
        self.process = subprocess.Popen(
            [sys.executable, *command],
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | self.environment,
        )
        address = re.search(r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline())
        assert address, "the server did not start on the loopback address"
        self.url, self.port = address[0], int(address[1])

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None
