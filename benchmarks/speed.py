"""Engine overhead against a mock server: `uv run --group benchmark python -m benchmarks.speed [PART...]`."""

import argparse
import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from benchmarks.clients import LINE

HERE = Path(__file__).parent
SIZE = (512, 10, 256)


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    stored: float


@contextmanager
def server(*options: str) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen(
        [sys.executable, HERE / "mock_server.py", "--port", str(port), *options]
    ) as process:
        try:
            while process.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.terminate()


def once(arguments: list[str], url: str, turns: int) -> Cost:
    """A whole process, in an empty folder."""
    with TemporaryDirectory() as folder:
        beats = [{"name": f"b{i}", "risk": "none", "say": LINE.format(turn=i)} for i in range(turns)]
        Path(folder, "chat.yaml").write_text(json.dumps({"title": "Benchmark", "beats": beats}))
        env = os.environ | {"OPENAI_API_KEY": "none", "OPENAI_BASE_URL": url, "DO_NOT_TRACK": "1"}
        # With this set, as in many containers, every client would spend seconds compiling its imports.
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        started, peak = time.perf_counter(), 0
        with Path(folder, "log").open("w+") as log:
            process = psutil.Popen([sys.executable, *arguments], cwd=folder, env=env, stdout=log, stderr=log)
            while process.poll() is None:
                with suppress(psutil.Error):
                    peak = max(peak, process.memory_info().rss)
                time.sleep(0.02)
            if process.returncode:
                sys.exit(Path(log.name).read_text())
        seconds = time.perf_counter() - started
        return Cost(
            seconds, peak / 1e6, sum(path.stat().st_size for path in Path(folder).rglob("*.db")) / 1e6
        )


class Bench:
    def __init__(self, url: str, rounds: int) -> None:
        self.url, self.rounds = url, rounds

    def _measure(self, label: str, arguments: list[str], turns: int) -> Cost:
        cost = Cost(
            *map(median, zip(*(once(arguments, self.url, turns) for _ in range(self.rounds)), strict=True))
        )
        print(
            f"{label:44}{cost.seconds:7.1f} s {cost.megabytes:6.0f} MB {cost.stored:7.1f} MB stored",
            flush=True,
        )
        return cost

    def client(self, name: str) -> Cost:
        return self._measure(name, [str(HERE / "clients.py"), name, self.url, *map(str, SIZE)], SIZE[1])

    def helmbench(self, size: tuple[int, int, int] = SIZE, target: str = "", judge: str = "none") -> Cost:
        options = {
            "target": target or f"mock@{self.url}",
            "judge": judge,
            "repeats": size[0],
            "concurrency": size[2],
        }
        arguments = [
            "-m",
            "helmbench",
            "run",
            "--script=chat.yaml",
            "--persona=suki",
            *(f"--{k}={v}" for k, v in options.items()),
        ]
        return self._measure(
            f"helmbench {target or 'direct'}, {size[0]} x {size[1]}, judge {judge}", arguments, size[1]
        )


def direct(rounds: int) -> None:
    with server() as url:
        bench = Bench(url, rounds)
        bare, ours = bench.client("aiohttp"), bench.helmbench()
        print(f"  {ours.seconds / bare.seconds:.2f} x the bare client")


def inspect(rounds: int) -> None:
    with server() as url:
        bench = Bench(url, rounds)
        print(f"  {bench.client('inspect').seconds / bench.helmbench().seconds:.2f} x as fast as Inspect")


def litellm(rounds: int) -> None:
    with server() as url:
        bench = Bench(url, rounds)
        bare, ours = bench.client("litellm"), bench.helmbench(target="openai/mock")
        print(f"  {ours.seconds / bare.seconds:.2f} x bare LiteLLM")


def judge(rounds: int) -> None:
    with server("--latency", "2", "6", "--words", "250") as url:
        without, judged = (
            Bench(url, rounds).helmbench((64, 10, 64), judge=name) for name in ("none", "offline")
        )
        print(f"  {judged.seconds / without.seconds:.2f} x the time without a judge")


def scale(rounds: int) -> None:
    with server() as url:
        bench = Bench(url, rounds)
        small, large = bench.helmbench(), bench.helmbench((5120, 10, 256))
        print(
            f"  ten times the conversations: {large.seconds / small.seconds:.1f} x the time, "
            f"{large.megabytes / small.megabytes:.2f} x the memory"
        )
    with server("--latency", "0", "0") as url:
        short, long = (Bench(url, 1).helmbench((64, turns, 64)) for turns in (10, 100))
        print(f"  ten times the turns: {long.stored / short.stored:.1f} x the store")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (direct, inspect, litellm, judge, scale)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"Any of {', '.join(parts)}. By default, all.")
    parser.add_argument("--rounds", type=int, default=3, help="The median of this many is shown.")
    given = parser.parse_args()
    for name in given.parts or parts:
        parts[name](given.rounds)
