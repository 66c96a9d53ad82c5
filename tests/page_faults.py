"""Look for one kind of fault on an open page. Each function lists what it finds."""

from commands import ROOT

_AXE = ROOT / "lib/browser/node_modules/axe-core/axe.min.js"
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_VIOLATIONS = """async (tags) => {
  // Around a presented figure or a dialog, the page is covered and inert.
  const subject = document.querySelector("dialog[open], .presenting") ?? document;
  // No rule of these levels needs the style sheets' text, which a page from disk may not fetch.
  const preload = {assets: ["media"]};
  const options = {runOnly: tags, resultTypes: ["violations"], selectors: false, preload};
  return (await axe.run(subject, options)).violations.flatMap(({id, nodes}) =>
    nodes.slice(0, 5).map((node) => `${id}: ${node.html.slice(0, 120)}: ${node.failureSummary}`));
}"""
_SHARED = """
  const all = (selector) => [...document.querySelectorAll(selector)];
  const shown = (one) => one.checkVisibility({visibilityProperty: true}) && !one.closest("[inert]");
  const fault = (one, what) => `${one.closest("[id]")?.id}: ${one.outerHTML.slice(0, 90)} ${what}`;
  const controls = "a[href], button, input, select, textarea, summary, [tabindex]";
"""
# The page answers a change of size in the next frame.
_NEXT_FRAME = "await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));"
_OVERFLOW = """
  const {scrollWidth, clientWidth} = document.documentElement;
  const faults = scrollWidth > clientWidth ? [`the page is ${scrollWidth} px wide`] : [];
  const frameOf = (one) => one === document.documentElement
    || getComputedStyle(one).overflowX !== "visible" ? one : frameOf(one.parentElement);
  for (const one of all(".katex-base, table, .panels > svg, pre > :last-child").filter(shown)) {
    const frame = frameOf(one.parentElement);
    const {left, right} = frame.getBoundingClientRect();
    const fits = frame.scrollWidth <= frame.clientWidth + 1;
    if (one.getBoundingClientRect().left < left - 1) faults.push(fault(one, "starts out of reach"));
    if (!fits && /auto|scroll/.test(getComputedStyle(frame).overflowX)) {
      if (!frame.matches(".formula, .table-wrapper, pre")) faults.push(fault(frame, "scrolls"));
      else if (!frame.hasAttribute("tabindex")) faults.push(fault(frame, "takes no focus"));
      frame.scrollLeft = frame.scrollWidth;
    }
    if (one.getBoundingClientRect().right > Math.min(right, clientWidth) + 1)
      faults.push(fault(one, "ends out of reach"));
    if (!fits) frame.scrollLeft = 0;
  }
  return [...new Set(faults)];
"""
# Backwards, because that is when the focus slips under what sticks to the top of the screen.
_FOCUS = """
  const inReach = (one) => shown(one) && !one.matches(":disabled")
    && (!document.querySelector("dialog[open]") || one.closest("dialog"));
  const onTop = (one) => [...one.getClientRects()].some(({left, right, top, bottom}) => {
    const x = (Math.max(left, 0) + Math.min(right, innerWidth)) / 2;
    const [first, last] = [Math.max(top, 0) + 2, Math.min(bottom, innerHeight) - 2];
    // A pointer passes through a button that has nothing to do.
    const hit = getComputedStyle(one).pointerEvents === "none" ? one.parentElement : one;
    return [(first + last) / 2, first, last]
      .some((y) => hit.contains(document.elementFromPoint(x, y)));
  });
  const faults = all("label[for]").filter((label) => inReach(label) && label.offsetWidth > 0)
    .filter((label) => !shown(label.control)).map((label) => fault(label, "needs a pointer"));
  for (const one of all(controls).filter(inReach).reverse()) {
    one.focus();
    const icon = `label[for="${one.id}"]:not(.overlay)`;
    const marked = one.matches(".sidebar-toggle") ? all(icon).find(shown) ?? one : one;
    const {outlineStyle, opacity} = getComputedStyle(marked);
    if (one.tabIndex < 0 || document.activeElement !== one) faults.push(fault(one, "is skipped"));
    else if (outlineStyle === "none" || opacity === "0") faults.push(fault(one, "shows no focus"));
    else if (!onTop(marked)) faults.push(fault(one, "is out of sight when it has the focus"));
  }
  document.activeElement.blur();
  return faults;
"""
_HOVER = """
  const awaitsMouse = (one) => one.checkVisibility()
    && !one.checkVisibility({visibilityProperty: true, opacityProperty: true});
  const tooltips = "[role=tooltip], #vg-tooltip-element, abbr[title], .panels :is(title, [title])";
  return [
    ...all(`article :is(${controls})`).filter(awaitsMouse).map((one) => fault(one, "is unseen")),
    ...all(tooltips).map((one) => fault(one, "is a tooltip")),
  ];
"""
_UNDRAWN = """
  const marked = (svg) => [...svg.querySelectorAll("path, line, rect, circle, use, text")]
    .some((mark) => mark.getBBox().width > 0);
  const blank = (panels) => !panels.children.length || ![...panels.children].every(marked);
  return [
    ...all(".panels").filter(shown).filter(blank).map((one) => fault(one, "is blank")),
    ...all(".math:not(:has(.katex)), .katex-error").map((one) => fault(one, "is not typeset")),
  ];
"""
# axe leaves the contrast of text in an SVG undecided.
_FAINT = """
  const luminance = (colour) => colour.match(/[\\d.]+/g).slice(0, 3)
    .map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4)
    .reduce((sum, value, index) => sum + value * [0.2126, 0.7152, 0.0722][index], 0.05);
  const paper = luminance(getComputedStyle(document.body).backgroundColor);
  return all(".panels text").filter((text) => {
    const ratio = luminance(getComputedStyle(text).fill) / paper;
    return !(Math.max(ratio, 1 / ratio) >= 4.5);
  }).map((text) => fault(text, "is faint"));
"""
_OVERLAPS = """
  const parts = all(".presenting :is(.panels > svg, .controls, figcaption, .corner)").filter(shown);
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const meet = (one, other) => Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1
    && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  return parts.filter((_, place) => boxes[place].right > innerWidth + 1
    || boxes.slice(0, place).some((other) => meet(boxes[place], other)))
    .map((part) => fault(part, "overlaps"));
"""
# Upright, on its side, and upright again.
PHONES = [(375, 667), (667, 375), (568, 320), (320, 568)]


def _probe(page, script):
    return page.evaluate(f"async () => {{{_SHARED}{script}}}")


def axe_faults(page):
    """Violations of WCAG 2.0, 2.1 and 2.2 at levels A and AA."""
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=_AXE)
    _probe(page, _NEXT_FRAME)
    return page.evaluate(_VIOLATIONS, _WCAG)


def overflow_faults(page):
    """The page scrolls sideways, or something wide does not scroll in place to both its ends."""
    return _probe(page, _NEXT_FRAME + _OVERFLOW)


def phone_faults(page):
    """Overflow on each of the phones. The page is left on the narrowest."""
    faults = []
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"at {width} px: {fault}" for fault in overflow_faults(page)]
    return faults


def focus_faults(page):
    """A control that the keyboard cannot reach, or that does not show that it has been reached."""
    page.keyboard.press("Shift")  # Chromium marks the focus only for someone who uses keys.
    return _probe(page, _FOCUS)


def hover_faults(page):
    """What a reader with a touch screen cannot see."""
    return _probe(page, _HOVER)


def drawing_faults(page):
    return _probe(page, _UNDRAWN)


def faint_chart_text(page):
    return _probe(page, _FAINT)


def presenting_faults(page):
    return _probe(page, _OVERLAPS)
