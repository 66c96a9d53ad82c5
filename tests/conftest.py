import os
from pathlib import Path

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from bayesbook.publish.chromium import find_chromium
from commands import ROOT, bayesbook

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--site", type=Path, help="test this build as it is, such as _build/preview")
    parser.addoption("--thorough", action="store_true", help="run axe on every figure's own page")


@pytest.fixture(scope="session")
def site(pytestconfig):
    """The built book. The build is incremental, so after `make book` this takes a moment."""
    if given := pytestconfig.getoption("site"):
        return given.resolve()
    built = bayesbook("build", cwd=ROOT)
    assert built.returncode == 0, built.stdout
    return ROOT / "_build/html"


@pytest.fixture(scope="session")
def chromium():
    """The program that `bayesbook pdf` would use, or else Playwright's own."""
    if found := find_chromium():
        return found
    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
    if not Path(own).exists():
        advice = "No Chromium: install one, or run `.venv/bin/playwright install chromium`."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
    return own
