"""Real PostgreSQL and Valkey (or Redis) servers on loopback, which tests and benchmarks may kill and start again."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg

from tests.support.needs import find_program
from tests.support.waiting import eventually


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Service:
    """A server in a folder of its own. It keeps its port across restarts."""

    def __init__(self):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="zugwerk-test-")), free_port()
        self.log = self.folder / "log"
        self.account = {}

    def start(self):
        def is_up():
            if self.process.poll() is not None:
                raise RuntimeError(self.log.read_text())
            with suppress(psycopg.OperationalError):
                return self.answers()

        with self.log.open("a") as log:
            self.process = subprocess.Popen(self.command(), stdout=log, stderr=log, cwd=self.folder, **self.account)
        eventually(is_up)
        return self

    def kill(self):
        if self.process.poll() is not None:
            return
        server = psutil.Process(self.process.pid)
        # Stopped first, so that it starts no child that would be missed.
        server.suspend()
        children = server.children()
        for process in [server, *children]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()
        eventually(lambda: not any(map(is_alive, children)))

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self.folder)


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


class Postgres(Service):
    @staticmethod
    def program():
        """With links followed, since `initdb` lies beside the real file."""
        return (found := find_program("PostgreSQL")) and Path(found).resolve()

    def __init__(self, fsync="on"):
        super().__init__()
        self._fsync, self._numbers = fsync, itertools.count()
        # PostgreSQL refuses to run as root.
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            shutil.chown(self.folder, "nobody")
            self.account = {"user": "nobody"}
        create = [self.program().with_name("initdb"), "-D", "data", "-U", "zugwerk", "-A", "trust", "-E", "UTF8"]
        options = {"cwd": self.folder, "check": True, "capture_output": True, **self.account}
        subprocess.run([*create, "--no-sync", "--no-locale"], **options)

    def command(self):
        return [
            self.program(),
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            str(self.port),
            "-k",
            "",
            f"--fsync={self._fsync}",
        ]

    def url(self, name):
        return f"postgresql://zugwerk@127.0.0.1:{self.port}/{name}"

    def answers(self):
        with psycopg.connect(self.url("postgres")):
            return True

    def new_database(self):
        """The address of an empty database."""
        name = f"zugwerk_{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


class Valkey(Service):
    @staticmethod
    def program():
        return find_program("Valkey")

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [self.program(), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        return is_listening(self.port)
