"""All that a written page can show of the other pages, such as their titles and numbers."""

from pathlib import Path

from sphinx.application import Sphinx

from bayesbook.publish.bundle import BUNDLED
from bayesbook.publish.digest import digest, digest_files
from bayesbook.publish.record import records

# These change what pages say, but not what their code computes.
_OPTIONS_SHOWN = ("html_baseurl", "bayesbook_with", "bayesbook_releases")


def page_keys(app: Sphinx) -> dict[str, str]:
    """For each page, a digest that changes whenever its file must be written again."""
    pages = records(app.env)
    shared, everything = _shared(app), digest(*(page.fingerprint for page in pages.values()))
    return {
        name: digest(shared, everything if page.has_gallery or page.has_plan else page.fingerprint)
        for name, page in pages.items()
    }


def _shared(app: Sphinx) -> str:
    env, pages = app.env, records(app.env)
    looks = [
        *BUNDLED.glob("*"),
        *Path(__file__).parent.glob("templates/theme/*"),
        Path(app.srcdir, "_toc.yml"),
        # It holds the addresses of the fonts, which are cut to the whole book's characters.
        Path(app.outdir, "_static/style.css"),
    ]
    targets = [env.domaindata["std"][kind] for kind in ("labels", "anonlabels", "objects")]
    targets.append(env.domaindata["math"]["objects"])
    citations = (repr(one._replace(line=0)) for one in env.domaindata["cite"]["citation_refs"])
    return digest(
        digest_files(looks),
        repr([app.config[name] for name in _OPTIONS_SHOWN]),
        *(env.titles[name].pformat() for name in pages),
        *(repr(sorted(kind.items())) for kind in targets),
        *sorted(citations),
        # Chapters draw on some of these, such as the glossary.
        *(page.fingerprint for page in pages.values() if not page.chapter),
    )
