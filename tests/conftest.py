import json
import os
import socket
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import settings
from server import Server

from helmbench.cli import main
from helmbench.present import terminal

ROOT = Path(__file__).parent.parent
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """Each test works in its own folder, with no keys, and retries without waiting long."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("helmbench.models.model.FIRST_WAIT", 0.002)
    for console in (terminal.out, terminal.err):
        monkeypatch.setattr(console, "width", 200)
    with patch.dict(
        os.environ, {k: v for k, v in os.environ.items() if not k.endswith("API_KEY")}, clear=True
    ):
        yield


@pytest.fixture
def cli(capsys):
    def run(command, *more, status=0):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([*command.split(), *map(str, more)])
        result = Result(stop.value.code or 0, *capsys.readouterr())
        assert status is None or result.status == status, result.err + result.out
        return result

    return run


@pytest.fixture
def server():
    with Server() as running:
        yield running


@pytest.fixture
def closed_port():
    """Bound but not listening, so it is ours and refuses connections."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def outside():
    if not (folder := os.environ.get("HELMBENCH_OUTSIDE_DATA")):
        pytest.skip("needs the outside data of docs/accuracy.md; set HELMBENCH_OUTSIDE_DATA")
    return ROOT / folder
