"""The `bayesbook` command: build the book, serve it as it changes, or make it into one file."""

import argparse
import re
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import platformdirs
import watchfiles

from bayesbook import __version__

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the book inside the package; in a checkout it lies beside `lib`.
_BOOK = _PACKAGE / "sources" if (_PACKAGE / "sources").exists() else _PACKAGE.parents[1]
_WHOLE_BOOK = {
    "pdf": "make the whole book as one PDF (needs Chromium)",
    "zip": "pack the site as a zip that works from disk",
}


def _build(output: Path, settings: dict[str, Any]) -> int:
    # Loading Sphinx takes a second, which `--help` and a refusal need not wait for.
    from jupyter_book.sphinx import build_sphinx

    from bayesbook.publish.digest import digest

    if output == _BOOK / "_build/html":
        cache = output.with_name(".doctrees")
    else:
        cache = platformdirs.user_cache_path("bayesbook") / digest(bytes(_BOOK), bytes(output))
    result = build_sphinx(
        _BOOK,
        output,
        doctreedir=cache,
        path_config=_BOOK / "_config.yml",
        noconfig=True,
        confoverrides={
            "external_toc_path": (_BOOK / "_toc.yml").as_posix(),
            "latex_individualpages": False,
            **settings,
        },
    )
    if result:
        print("The build failed; the warnings above say where.", file=sys.stderr)
        return 1
    print(f"The book is at {(output / 'index.html').as_uri()}")
    for saved in map(Path, settings["bayesbook_save"]):
        print(f"Wrote {saved} ({saved.stat().st_size / 1e6:.1f} MB)")
    return 0


class _FreshFiles(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *arguments: Any) -> None:
        """Leave the terminal to the build's messages."""


def _serve(output: Path, build_options: list[str], port: int) -> int:
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(_FreshFiles, directory=output))
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot listen on port {port} ({error}). Choose a free one with --port.")
    threading.Thread(target=server.serve_forever, daemon=True).start()
    # Each build is a new process, so that it sees the library as it now is.
    command = [sys.executable, "-m", "bayesbook.cli", "build", "--output", str(output)]
    command += build_options
    watched = [*_BOOK.glob("_*.yml"), _BOOK / "book", *_BOOK.glob("lib")]
    ignore = watchfiles.DefaultFilter(ignore_paths=[_PACKAGE / "publish/bundled", output])
    edits = watchfiles.watch(*watched, watch_filter=ignore, rust_timeout=200, yield_on_timeout=True)
    with server, suppress(KeyboardInterrupt):
        # The first round ends on a timeout; edits made during any build wait for the next round.
        for round_number, edited in enumerate(edits):
            if edited or round_number == 0:
                subprocess.run(command, check=False)
                print(f"Serving http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
    return 0


def _address(text: str) -> str:
    """The address of a folder on the web, to which a page's path can be added."""
    with suppress(ValueError):
        parts = urlsplit(text)
        on_the_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        # Anything else would have to be escaped in a citation; a password has no place in one.
        plain = re.fullmatch(r"[\w.~%+:/\[\]-]+", text) and not parts.path.endswith(".html")
        if on_the_web and plain:
            return f"{text.rstrip('/')}/"
    raise argparse.ArgumentTypeError(
        "must be a full address such as https://example.org/book/, "
        f"with no space, query, # or page at its end; got {text!r}"
    )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="bayesbook", description="Common Sense, Computed")
    parser.add_argument("--version", action="version", version=__version__)
    parser.set_defaults(formats=[], file=None, chromium=None)
    commands = parser.add_subparsers(dest="command", required=True)
    build = commands.add_parser("build", help="build the site")
    build.add_argument(
        "--with",
        dest="formats",
        nargs="+",
        action="extend",
        default=[],
        choices=_WHOLE_BOOK,
        help="also put the whole book on the site in these formats, and link to it",
    )
    serve = commands.add_parser("serve", help="serve the site here, and rebuild it on each edit")
    serve.add_argument("--port", type=int, default=8000, help="default: 8000")
    for format, purpose in _WHOLE_BOOK.items():
        commands.add_parser(format, help=purpose).add_argument(
            "--output",
            dest="file",
            type=Path,
            metavar="FILE",
            help=f"default: _build/book.{format}, or _build/preview.{format} with --only",
        )
    for name, command in commands.choices.items():
        command.add_argument(
            _site_option(name),
            dest="site",
            type=Path,
            metavar="FOLDER",
            help="where the site is built (default: _build/html, or _build/preview with --only)",
        )
        command.add_argument(
            "--only",
            nargs="+",
            default=[],
            metavar="CHAPTER",
            help="run just these chapters, named by file, such as pancake-puzzle",
        )
        command.add_argument(
            "--plain",
            action="store_true",
            help="run one chapter at a time, in an ordinary Jupyter kernel: the same site, slowly",
        )
        command.add_argument(
            "--address",
            type=_address,
            metavar="URL",
            help="where the site will be published, for citations and links in downloads",
        )
        command.add_argument(
            "--releases",
            type=_address,
            metavar="URL",
            help="the page that keeps released versions, for the about page to link to",
        )
        if name in ("build", "pdf"):
            command.add_argument(
                "--chromium",
                metavar="PROGRAM",
                help="what prints the PDF (default: $BAYESBOOK_CHROMIUM, or any that is installed)",
            )
    return parser


def _site_option(command: str) -> str:
    return "--site" if command in _WHOLE_BOOK else "--output"


def _chromium(named: str | None) -> str:
    """Look before the build, so that nobody waits minutes to hear that it is missing."""
    from bayesbook.publish.chromium import ChromiumError, require_chromium

    try:
        return require_chromium(named)
    except ChromiumError as error:
        sys.exit(str(error))


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    command, only = options.command, [Path(name).stem for name in options.only]
    pages = sorted(path.stem for path in _BOOK.glob("book/**/*.md"))
    for name in only:
        if name not in pages:
            parser.error(f"--only must name one of {', '.join(pages)}; got {name!r}")
    site = (options.site or Path("_build", "preview" if only else "html")).resolve()
    # The build replaces and removes files, so it keeps out of folders that hold other things.
    if site.is_file() or (any(site.glob("*")) and not (site / "figures.json").exists()):
        allowed = "a new or empty folder, or an earlier build"
        parser.error(f"{_site_option(command)} must be {allowed}; got {site}")

    if command == "serve":
        passed_on = ["--only", *only] if only else []
        passed_on += ["--plain"] if options.plain else []
        passed_on += ["--address", options.address] if options.address else []
        passed_on += ["--releases", options.releases] if options.releases else []
        return _serve(site, passed_on, options.port)

    settings: dict[str, Any] = {
        "bayesbook_only": only,
        "bayesbook_with": sorted(set(options.formats)),
        "bayesbook_save": [],
        "bayesbook_plain": options.plain,
    }
    if command in _WHOLE_BOOK:
        file = options.file or Path("_build", f"{'preview' if only else 'book'}.{command}")
        file = file.parent.resolve() / file.name
        # Inside the site it would go stale, and the next zip would hold it.
        if file.suffix.lower() != f".{command}" or file.is_dir() or file.is_relative_to(site):
            parser.error(f"--output must be a .{command} file outside the site; got {file}")
        settings["bayesbook_save"] = [str(file)]
    if "pdf" in (command, *options.formats):
        settings["bayesbook_chromium"] = _chromium(options.chromium)
    # Without these options, _config.yml decides.
    addresses = {"html_baseurl": options.address, "bayesbook_releases": options.releases}
    return _build(site, settings | {name: url for name, url in addresses.items() if url})


if __name__ == "__main__":
    sys.exit(main())
