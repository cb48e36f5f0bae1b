"""The docs' examples run, their links lead somewhere, and the command reference is current."""

import os
import re
import shlex

import pytest
from conftest import ROOT
from samples import write

from helmbench.cli import app

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]
RUNNABLE = re.compile(r"(?ms)^```(sh|python|yaml(?=\n# ))\n(.*?)^```")


@pytest.mark.parametrize(
    "page", [p for p in PAGES if RUNNABLE.search(p.read_text("utf-8"))], ids=lambda p: p.name
)
def test_examples_run(cli, page):
    for kind, block in RUNNABLE.findall(page.read_text("utf-8")):
        if kind == "yaml":
            assert cli("validate --json", write(block.split()[1], block)).json["problems"] == []
        elif kind == "python":
            exec(block, {})
        for line in block.splitlines() if kind == "sh" else ():
            program, *arguments = shlex.split(line, comments=True)
            assert (program, cli("", *arguments).status) == ("helmbench", 0)


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]


def test_the_command_reference_is_current(cli, monkeypatch):
    monkeypatch.setitem(app.info.context_settings, "terminal_width", 110)
    names = re.findall(r"(?m)^  ([a-z]+)  ", cli("--help").out.partition("Commands:")[2])
    sections = [f"## {name}\n\n```text\n{cli(f'{name} --help').out}```\n" for name in names]
    text = "\n".join(["# Commands\n\nGenerated from `helmbench COMMAND --help`.\n", *sections])
    if os.environ.get("UPDATE_DOCS"):
        write(ROOT / "docs/cli.md", text)
    assert (ROOT / "docs/cli.md").read_text("utf-8") == text, "Run the tests again with UPDATE_DOCS=1."
