"""The checks that every page passes do notice a fault."""

import pytest

import page_faults

WIDE = '<table style="width: 900px"><tr><td>Wide</table>'
FAINT = '<div class="panels"><svg viewBox="0 0 9 9"><text fill="#eee">x</text></svg></div>'
PLANTED = [
    ("axe_faults", '<p style="color: #ccc">Pale</p>', "color-contrast"),
    (
        "axe_faults",
        '<button style="display: block; height: 9px; padding: 0">x</button>' * 2,
        "target-size",
    ),
    ("phone_faults", WIDE, "the page is"),
    ("phone_faults", f'<div style="overflow: hidden">{WIDE}</div>', "ends out of reach"),
    ("phone_faults", f'<div class="table-wrapper">{WIDE}</div>', "takes no focus"),
    ("focus_faults", '<button tabindex="-1">x</button>', "is skipped"),
    ("focus_faults", '<button style="outline: none">x</button>', "shows no focus"),
    ("focus_faults", '<a href="#" style="position: fixed; left: -9em">x</a>', "out of sight"),
    ("focus_faults", '<label for="x">Open</label><input id="x" hidden>', "needs a pointer"),
    ("hover_faults", '<a href="#" style="visibility: hidden">x</a>', "is unseen"),
    ("hover_faults", '<div class="panels"><svg><title>3</title></svg></div>', "is a tooltip"),
    ("drawing_faults", '<div class="panels"><svg></svg></div>', "is blank"),
    ("drawing_faults", '<span class="math">\\(x\\)</span>', "is not typeset"),
    ("faint_chart_text", FAINT, "is faint"),
]


@pytest.mark.parametrize(("check", "markup", "complaint"), PLANTED, ids=[p[2] for p in PLANTED])
def test_a_planted_fault_is_found(visit, check, markup, complaint):
    page = visit("book/lab/index.html")
    page.locator("article").evaluate("(article, markup) => article.innerHTML = markup", markup)
    assert complaint in "\n".join(getattr(page_faults, check)(page))
