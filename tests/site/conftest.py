import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

SUB_PATH = "/course/notes"
# Routing each request through Python would also do this, but is slow and turns the cache off.
NO_OTHER_HOST = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
# A page passes over a font that comes late, and on a busy machine the tests would then do so too.
FONTS_IN_TIME = 'Object.defineProperty(FontFace.prototype, "display", {value: "swap"})'


@pytest.fixture(scope="session")
def browser(chromium):
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=NO_OTHER_HOST)
        yield launched
        launched.close()


class UnderSubPath(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith(f"{SUB_PATH}/")
        return super().translate_path(path.removeprefix(SUB_PATH) if inside else "/outside")

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def address(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(UnderSubPath, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}/"
        server.shutdown()


@pytest.fixture
def visit(browser, address):
    """Open a page. The test fails on any script error, missing file or request to another site."""
    contexts, faults = [], []

    def visit(path, *, root=address, width=1280, height=800, block=None, late=False, **options):
        def requested(request):
            if not request.url.startswith((root, "blob:", "data:")):
                faults.append(f"request for {request.url}")

        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page = contexts[-1].new_page()
        if not late:
            page.add_init_script(FONTS_IN_TIME)
        page.on("request", requested)
        page.on("response", lambda r: r.status >= 400 and faults.append(f"{r.status} for {r.url}"))
        page.on("pageerror", lambda error: faults.append(str(error)))
        if block:
            page.route(re.compile(re.escape(block)), lambda route: route.abort())
        else:
            page.on("console", lambda m: m.type in ("error", "warning") and faults.append(m.text))
        page.goto(root + path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
