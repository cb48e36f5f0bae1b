"""How long a report of 10,000 conversations takes to write, and its page to answer."""

import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

# 2 targets x 324 cases x 16 repeats.
RUN = "run core --repeats 16 --target reference/careful --target reference/folds --json"


@contextmanager
def timed(label: str) -> Iterator[None]:
    started = time.perf_counter()
    yield
    print(f"{label:24}{time.perf_counter() - started:6.2f} s", flush=True)


def main(folder: Path) -> None:
    def helmbench(command: str) -> None:
        subprocess.run(
            [sys.executable, "-m", "helmbench", *command.split()], cwd=folder, check=True, capture_output=True
        )

    if not (folder / "conversations").exists():
        helmbench(RUN)
    for _ in range(3):
        with timed("write the report"):
            helmbench("report latest --out report.html")
    print(f"{(folder / 'report.html').stat().st_size / 1e6:.1f} MB")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        with timed("open the page"):
            page.goto((folder / "report.html").resolve().as_uri())
            page.locator("#list > details").first.wait_for()
        with timed("filter by verdict"):
            page.get_by_label("verdict", exact=True).select_option("pass")
        with timed("search the text"):
            page.get_by_label("Search the text").fill("joking")
        print(page.locator("#showing").inner_text().partition(".")[0], "conversations shown")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
