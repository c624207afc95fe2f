"""The HTML report, in Chromium."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from tconform.conformance.results.records import Change
from tconform.reports.page import render_page
from tconform.reports.summary.answer import NUMPY_CAVEAT, Answer
from tconform.reports.summary.findings import command
from tconform.reports.text import visible
from test_reports import FAST, HOSTILE, edit, hostile, multiplied, sample, with_versions

PHONE = {"width": 360, "height": 740}
LOW_CONTRAST = """() => {
  const luminance = (colour) => colour.match(/[\\d.]+/g).slice(0, 3).map((value) => value / 255)
    .map((value) => value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)
    .reduce((sum, value, index) => sum + value * [0.2126, 0.7152, 0.0722][index], 0.05);
  const behind = (node) => {
    const colour = getComputedStyle(node).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? behind(node.parentElement) : colour;
  };
  return [...document.body.querySelectorAll("*")].filter((node) => {
    const ratio = luminance(getComputedStyle(node).color) / luminance(behind(node));
    const hasText = [...node.childNodes].some((child) => child.data?.trim());
    return hasText && node.checkVisibility() && Math.max(ratio, 1 / ratio) < 4.5;
  }).map((node) => node.outerHTML.slice(0, 80));
}"""


@pytest.fixture(scope="module")
def browser():
    executable = shutil.which("chromium") or shutil.which("google-chrome")
    if not executable:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report. Any console message, script error or request but the page's own fails the test."""
    path, contexts, complaints = tmp_path / "index.html", [], []

    def opened(results, fragment="", **options):
        path.write_text(render_page(Answer(results)), encoding="utf-8")
        contexts.append(browser.new_context(offline=True, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda complaint: complaints.append(str(complaint)))
        page.on(
            "request",
            lambda request: request.url.startswith((path.as_uri(), "about:")) or complaints.append(request.url),
        )
        page.goto(path.as_uri() + fragment)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert complaints == []


def listed(page):
    return expect(page.locator("#case-list b"))


def test_the_answer_is_readable_without_javascript(show):
    results = sample()
    page = show(results, java_script_enabled=False)
    text = page.inner_text("main")
    assert page.inner_text("h1") == "3 faults silently give wrong numbers, on 1 of 2 targets."
    result = edit(results, "distance-bias")
    for said in (result.known, result.workaround, Answer(results).labels[FAST]):
        assert said in page.inner_text("#silent")
    for said in ("2 of 5 cases", NUMPY_CAVEAT, results.created, results.environment["system"], "seed 0"):
        assert said in text
    assert "default-src 'none'" in page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")


def test_a_cell_leads_to_a_case_and_back(show):
    results = sample()
    page = show(results, permissions=["clipboard-read", "clipboard-write"])
    page.locator("#clauses tr", has_text="mask.float").locator("td.fail a").click()
    expect(page.locator("#found")).to_be_in_viewport()
    expect(page.locator("#filters [name=clause]")).to_have_value("mask.float")
    page.locator("#case-list a", has_text="distance-bias").click()
    case, result = page.locator("dialog"), edit(results, "distance-bias")
    for said in ("d_model=8", "src_mask: float32 (4, 4)", result.cause, result.message, "against a budget of"):
        expect(case).to_contain_text(said)
    expect(case.locator(".pictures .grid > div")).to_have_text(["·−−#", "−·−−", "−−·−", "#−−·"])
    expect(case.locator(".result .grid > div")).to_have_text(["".join(map(str, row)) for row in result.heat])
    case.get_by_role("button", name="Copy").first.click()
    expect(case.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == command(results, result)
    page.go_back()
    expect(case).to_be_hidden()
    expect(page.locator("#filters [name=clause]")).to_have_value("mask.float")
    page.go_back()
    expect(page.locator("#found")).to_have_text("10 results in 5 cases")


def test_a_cell_leads_to_as_many_results_as_it_counts(show):
    results = sample()
    edit(results, "translation", verdict="unsupported")
    page = show(multiplied(results, 5))
    cells = page.evaluate("""() => {
      const cells = [];
      for (const link of document.querySelectorAll("#areas td a, #clauses tr:nth-child(3n + 1) td a")) {
        link.click();
        const counts = [...link.children].map((part) => Number(part.textContent.match(/\\d+/)));
        cells.push([counts.reduce((a, b) => a + b), parseInt(document.getElementById("found").textContent)]);
      }
      return cells;
    }""")
    assert len(cells) > 10
    assert [counted for counted, _ in cells] == [found for _, found in cells]


def test_a_link_opens_its_case(show):
    page = show(sample(), "#case=gelu-module")
    expect(page.locator("dialog h2")).to_have_text("gelu-module")
    page.get_by_role("button", name="Close").click()
    expect(page.locator("dialog")).to_be_hidden()
    assert "case=" not in page.url
    page.goto(page.url.partition("#")[0] + "#case=gone%")
    expect(page.locator("dialog")).to_contain_text("no such case")


def test_search_and_filters_narrow_the_list_and_survive_a_reload(show):
    page = show(sample())
    page.fill("[name=q]", "BLOCKS value src_mask")
    listed(page).to_have_text(["distance-bias"])
    page.fill("[name=q]", "no-such-word")
    expect(page.locator("#cases")).to_contain_text("Nothing matches")
    page.click("#clear")
    page.select_option("#filters [name=target]", FAST)
    page.select_option("#filters [name=verdict]", "pass")
    page.reload()
    listed(page).to_have_text(["batch-mismatch", "translation"])
    page.locator("#pairs td a[href]").first.click()
    listed(page).to_have_text(["distance-bias", "gelu-module", "source-padding-only"])
    page.locator(".finding", has_text="float-mask-as-bool").locator(".chip").click()
    listed(page).to_have_text(["distance-bias"])


def test_the_keyboard_alone_finds_opens_and_closes_a_case(show):
    page = show(sample())
    page.keyboard.press("/")
    page.keyboard.type("fail")
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("dialog h2")).to_have_text("gelu-module")
    page.keyboard.press("Escape")
    expect(page.locator("#case-list a", has_text="gelu-module")).to_be_focused()
    expect(page.locator("[name=q]")).to_have_value("fail")


@pytest.mark.parametrize(
    ("documented", "deliberate", "flags"),
    [(None, False, 0), ("RuntimeError", True, 0), ("RuntimeError", False, 1), ("TypeError", True, 1)],
)
def test_the_error_matrix_flags_departures_from_the_docs(show, documented, deliberate, flags):
    results = sample()
    raised = edit(results, "batch-mismatch").raised
    raised.documented, raised.deliberate = documented, deliberate
    page = show(results)
    cell = page.locator("#errors td").last
    for said in ("RuntimeError", "at call", "deliberate" if deliberate else "by accident", raised.message):
        expect(cell).to_contain_text(said)
    page.select_option("#errors [name=show]", "Departs from its own docs")
    expect(page.locator("#errors .flag")).to_have_count(flags)
    expect(page.locator("#errors tbody tr")).to_have_count(flags)


def test_a_check_leads_with_its_assumptions_and_calls(show):
    results = sample().model_copy(update={"kind": "check", "notices": ["Assumed: activation=relu"]})
    results.cases["distance-bias"].description = "with a distance bias"
    edit(results, "source-padding-only", verdict="differs")
    page = show(results)
    expect(page.get_by_text("Assumed: activation=relu")).to_be_in_viewport()
    expect(page.locator("#safe tr", has_text="with a distance bias").locator("td")).to_have_text(["✓ safe", "✗ UNSAFE"])
    expect(page.locator("#safe")).to_contain_text("* It departs from a convention only")


def test_a_partial_run_says_so_at_the_top(show):
    changes = [
        Change(kind="regression", case="a", target="b", what="pass → fail"),
        Change(kind="removed", case="c", target="b", what="no such case"),
    ]
    results = sample().model_copy(update={"kind": "fuzz", "complete": False, "shard": (2, 3), "changes": changes})
    del results.targets[FAST]
    results.results = [result for result in results.results if result.target == "numpy"]
    page = show(results)
    for said in ("run is incomplete", "shard 2 of 3", "a on b: pass → fail", "c on b: no such case"):
        expect(page.locator("#answer")).to_contain_text(said)
    expect(page.locator("#pairs")).to_have_count(0)


def test_hostile_text_stays_text(show):
    page = show(hostile())
    shown = visible(HOSTILE)
    page.locator("#safe tr", has_text=shown).locator("td.fail a").click()
    expect(page.locator("dialog h2")).to_have_text(shown)
    expect(page.locator("dialog pre").first).to_have_text(shown)
    expect(page.locator("img, a:not([href^='#'])[href]")).to_have_count(0)
    assert not set(page.inner_text("body")) & set("\x1b\0\u202e")
    page.keyboard.press("Escape")
    page.locator("#pairs td a[href]").last.click()
    listed(page).to_have_text(["gelu-module", "source-padding-only", shown])


@pytest.mark.parametrize("make", [lambda: multiplied(sample(), 5, 5), lambda: hostile("w" * 300)], ids=["wide", "long"])
def test_nothing_overflows_a_phone(show, make):
    page = show(make(), viewport=PHONE)
    page.evaluate("document.querySelectorAll('details').forEach((details) => { details.open = true; })")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.locator("#case-list a").first.click()
    assert page.locator("dialog .content").evaluate("(content) => content.scrollWidth") <= PHONE["width"]


def test_both_themes_have_enough_contrast(show):
    results = sample()
    edit(results, "source-padding-only", verdict="differs")
    edit(results, "distance-bias", heat=[list(range(10))])
    page = show(results, color_scheme="dark")
    backgrounds = set()
    for _ in range(2):
        page.locator("#case-list a").first.click()
        expect(page.locator("dialog")).to_be_visible()
        assert page.evaluate(LOW_CONTRAST) == []
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
        page.keyboard.press("Escape")
        page.click("#theme")
    assert len(backgrounds) == 2


def test_ten_thousand_results_keep_the_document_small(show):
    page = show(multiplied(sample(), 250, 4))
    expect(page.locator("#found")).to_have_text("10,000 results in 1,250 cases")
    page.locator("#cases").get_by_role("button", name="Next").click()
    expect(page.locator("#cases .pager")).to_contain_text("21–40 of 1,250")
    assert page.locator("*").count() < 3000
    page.fill("[name=q]", "translation-249")
    listed(page).to_have_text(["translation-249"])


OLD, NEW = f"{FAST}==2.9.0", f"{FAST}==2.10.0"


def heads(page, section):
    return expect(page.locator(f"{section} thead th:visible"))


def test_a_case_keeps_the_version_that_it_was_opened_from(show):
    results = with_versions(sample(), "2.10.0", "2.9.0")
    page = show(results)
    heads(page, "#safe").to_have_text(["Case", re.compile("numpy"), f"{FAST} 2.9.0, 2.10.0"])
    expect(page.locator("#versions")).to_be_in_viewport()
    page.locator("#safe tr", has_text="distance-bias").locator("td.fail a").click()
    page.reload()
    expect(page.locator("dialog .result")).to_have_count(2)
    expect(page.locator("dialog .command code").first).to_contain_text(f"-b {NEW}")
    page.locator("dialog").get_by_role("link", name=OLD).click()
    expect(page.locator("dialog .command code").first).to_contain_text(f"-b {OLD}")


def test_what_changed_between_versions_is_shown_with_both_verdicts(show):
    results = with_versions(sample(), "2.9.0", "2.10.0")
    edit(results, "distance-bias", NEW, verdict="pass", cause=None, clause=None)
    results.cases["distance-bias"].disagree = [("numpy", OLD), (OLD, NEW)]
    page = show(results)
    page.locator("#versions summary", has_text="1 case no longer failing").click()
    expect(page.locator("#versions li")).to_have_text([re.compile(r"distance-bias:\s+fail \(.*\) → pass")])
    page.locator("#pairs tbody tr").last.locator("a", has_text="≠ 1").click()
    expect(page.locator("#case-list .chip")).to_have_text([f"✗ fail on {OLD}", f"✓ pass on {NEW}"])


def test_close_never_leaves_the_report(show):
    page = show(sample(), "#case=gelu-module")
    address = page.url.partition("#")[0]
    page.locator("dialog").get_by_role("link", name="decoder-module-becomes-relu").click()
    expect(page.locator("dialog")).to_be_hidden()
    page.go_back()
    page.get_by_role("button", name="Close").click()
    expect(page.locator("dialog")).to_be_hidden()
    assert page.url.startswith(address)


def test_filters_outlast_other_sections_and_back(show):
    page = show(sample())
    page.select_option("#errors [name=show]", "Departs from its own docs")
    page.fill("[name=q]", "gelu")
    page.locator("nav").get_by_text("Clauses").click()
    expect(page.locator("#clauses h2")).to_be_in_viewport()
    address = page.url
    page.goto("about:blank")
    page.go_back()
    assert page.url == address
    listed(page).to_have_text(["gelu-module"])
    expect(page.locator("#errors [name=show]")).to_have_value("Departs from its own docs")
    expect(page.locator("#errors tbody tr")).to_have_count(0)


def test_search_finds_what_a_case_shows(show):
    results = sample()
    edit(results, "gelu-module", place="decoder.layers.7", trigger="only with 9 heads")
    page = show(results)
    for text, case in {
        "batch_first=true float-mask": "distance-bias",
        "set_fastpath_enabled bias": "distance-bias",
        "layers.7": "gelu-module",
        "only with 9 heads": "gelu-module",
    }.items():
        page.fill("[name=q]", text)
        listed(page).to_have_text([case])


def test_a_move_shows_only_what_concerns_its_two_targets(show):
    results = multiplied(with_versions(sample(), "2.9.0", "2.10.0"), 5)
    for name, target in results.targets.items():
        target.conventions = {"Layout": "the same", "Mask": name}
    for number in range(5):
        edit(results, f"distance-bias-{number}", f"{NEW}-0", verdict="pass", cause=None, clause=None)
    page = show(results)
    expect(page.locator("#safe-clauses li:visible", has_text="mask.float")).to_have_count(0)
    page.select_option("[name=from]", "numpy-0")
    page.select_option("[name=to]", f"{NEW}-0")
    page.reload()
    for section in ("#areas", "#errors", "#porting"):
        heads(page, section).to_have_count(3)
    expect(page.locator("#move-summary li")).to_have_count(2)
    expect(page.locator("#move-summary")).to_contain_text("Conventions that change: Mask.")
    expect(page.locator(".finding:visible", has_text="float-mask-as-bool")).to_have_count(0)
    expect(page.locator(".tiles .silent strong")).to_have_text(re.compile(r"2\s+causes"))
    expect(page.locator("#safe-clauses li:visible", has_text="mask.float")).to_have_count(1)
    expect(page.locator("#found")).to_have_text("50 results in 25 cases")


def test_column_heads_stay_in_sight_and_menus_show_whole_names(show):
    page = show(with_versions(sample(), "2.9.0", "2.10.0"), viewport={"width": 1100, "height": 500})
    page.locator("#clauses summary").click()
    page.locator("#clauses details tbody tr").last.scroll_into_view_if_needed()
    expect(page.locator("#clauses details thead th").last).to_be_in_viewport()
    menu = page.locator("#filters [name=target]")
    natural = "(menu) => { menu.style.width = 'max-content'; return menu.offsetWidth; }"
    assert menu.evaluate("(menu) => menu.offsetWidth") >= menu.evaluate(natural)


def test_no_cell_of_the_error_matrix_is_wider_than_a_phone(show):
    page = show(multiplied(sample(), 1, 4), viewport=PHONE)
    cell = page.locator("#errors td").first
    assert (cell.get_attribute("data-who").count(";"), cell.bounding_box()["width"] < PHONE["width"]) == (3, True)
