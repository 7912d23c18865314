"""A page that cannot load says why, and what to do."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("python.json", "python.json: HTTP 404"),
        ("micropython.mjs", "micropython.mjs"),
        ("input.js", "one of its scripts did not load"),
        ("style.css", "style.css did not load"),
    ],
)
def test_a_file_that_fails_to_load_gets_advice(new_visitor, name, cause):
    page = new_visitor().new_page()
    page.route("**/" + name, lambda route: route.fulfill(status=404))
    page.goto("/")
    cover = page.locator("#cover")
    expect(cover).to_contain_text(cause, timeout=60_000)
    expect(cover).to_contain_text("Check your connection, and reload.")


def test_a_file_that_never_comes_gets_advice(new_visitor):
    page, held = new_visitor().new_page(), []
    page.route("**/micropython.wasm", lambda route: held.append(route))
    page.goto("/")
    page.clock.run_for(16_000)
    expect(page.locator("#cover")).to_contain_text("taking a long time. Check your connection")
