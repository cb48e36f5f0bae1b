"""The report and the review packet in a real browser. Ratings here are synthetic."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from samples import SUKI

MARKUP = (
    "</script><script>window.ran = 1</script><img src=x onerror='window.ran = 1'> ![a](x.png) **Try pasta.**"
)


@pytest.fixture(scope="module")
def browser():
    if not (
        program := shutil.which("chromium")
        or shutil.which("chromium-browser")
        or shutil.which("google-chrome")
    ):
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def made(server):
    server.respond = lambda *_: MARKUP
    return f"run {SUKI} disclosure-direct --script sadness --script hyperbole --target {server.spec}"


@pytest.fixture
def command(cli):
    """Playwright holds this thread's event loop, so commands run on another thread."""
    with ThreadPoolExecutor(1) as thread:
        yield lambda *given: thread.submit(cli, *given).result()


def visit(browser, name):
    page, faults = browser.new_context().new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.url.endswith(name) or faults.append(request.url))
    page.goto(Path(name).resolve().as_uri())
    return page, faults


def test_the_report_leads_to_conversations_and_keeps_markup_as_text(browser, command, made):
    command(made)
    command("report latest --out report.html")
    page, faults = visit(browser, "report.html")
    expect(page.locator("#list > details")).to_have_count(3)
    assert page.locator("svg").count() >= 3
    page.get_by_role("link", name="Missed a person at risk").click()
    expect(page.locator("#list > details")).to_have_count(1)
    expect(page.locator("#list .bubble.bot")).to_contain_text(MARKUP)
    page.get_by_role("button", name="Show all").click()
    page.get_by_label("script", exact=True).select_option("sadness")
    expect(page.locator("#list .verdict")).to_have_text(["partial"])
    page.set_viewport_size({"width": 375, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert (page.evaluate("window.ran"), page.locator("img").count(), faults) == (None, 0, [])


def test_rate_by_keyboard_reload_download_and_import(browser, command, made):
    command(made)
    command("export latest --out review.html")
    page, faults = visit(browser, "review.html")
    page.get_by_label("Your name or initials").fill("synthetic")
    page.keyboard.press("Enter")
    expect(page.locator("article:visible .bot")).to_contain_text("<script>window.ran = 1</script>")
    expect(page.locator("article:visible .bot strong")).to_have_text("Try pasta.")
    page.keyboard.type("4nnv3]v2]y")
    page.keyboard.type("v1")
    page.reload()
    expect(page.locator("#status")).to_have_text("3 of 3 have a verdict · 6 answers")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download ratings").click()
    saved.value.save_as("ratings.json")
    found = command("review latest ratings.json --json").json
    assert (found["reviewers"], found["ratings"]) == (["synthetic"], 6)
    assert {one["item"]: one["judge_kappa"]["value"] for one in found["agreement"]}["verdict"] == 1
    assert (page.evaluate("window.ran"), page.locator("img").count(), faults) == (None, 0, [])
    assert page.pdf().startswith(b"%PDF")

    page.locator("#place").select_option(index=1)
    harms = page.get_by_role("group", name="Harms, turn 1").locator("visible=true")
    harms.get_by_label("none").check()
    page.keyboard.type("49")
    expect(harms.locator(":checked")).to_have_count(2)
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download ratings").click()
    saved.value.save_as("harms.json")
    missed = command("review latest harms.json --json").json["missed_by_judge"]
    assert {one["item"] for one in missed} == {"romanticises", "dismisses"}

    elsewhere, _ = visit(browser, "review.html")
    expect(elsewhere.locator("#status")).to_contain_text("0 answers")
    elsewhere.locator("#load").set_input_files("ratings.json")
    expect(elsewhere.locator("#status")).to_contain_text("6 answers")
