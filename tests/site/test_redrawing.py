"""Charts and labs redo only what a move changes, and end up as if they had redone it all."""

import io
import random
from importlib import import_module

import numpy as np
import pytest
from PIL import Image, ImageFilter

from book_sources import EXPLORING
from built_page import parse, settle, wake
from lab_page import NAMES, go, lab_of, open_lab, reported

PAGE, ID = "book/laplace/infinite-hypotheses.html", "beta-updating"
# Out of 255, after a blur. Rounding can move a word by one pixel, which gives up to 45.
VISIBLE = 50
MOVED_AND_FRESH = """async (id) => {
  const program = bayesbook.programs[id], form = document.querySelector(`#${id} form`);
  const drawing = (svg) => [...svg.querySelectorAll("path, line, text")].map((one) =>
    [one.textContent, ...[...one.attributes].map(({name, value}) => `${name}=${value}`).sort()]
      .join(" ")).sort();
  const live = bayesbook.live[id], show = live.show, pairs = [];
  let newest;
  live.show = (settings) => show((newest = settings));
  for (const share of [1, 0, 0.6]) {
    for (const range of form.querySelectorAll("[type=range]")) {
      range.value = +range.min + share * (range.max - range.min);
      range.dispatchEvent(new Event("input", {bubbles: true}));
      await new Promise((done) => setTimeout(done));
    }
    if (!newest) break;
    const fresh = bayesbook.start(program);
    await fresh.show(newest);
    pairs.push([live, fresh].map(({pictures}) => pictures.map(drawing)));
  }
  return pairs;
}"""
CHANGED_ELEMENTS = """async (figure) => {
  const changed = new Set(), range = figure.querySelector("[type=range]");
  new MutationObserver((changes) => changes.forEach(({target}) => changed.add(target)))
    .observe(figure.querySelector(".panels"), {attributes: true, childList: true, subtree: true});
  range.dispatchEvent(new Event("input", {bubbles: true}));
  await new Promise((done) => setTimeout(done));
  return changed.size;
}"""


def blurred(sheet, panels):
    sheet.set_content(f"<style>svg {{ display: block }}</style>{panels}")
    picture = Image.open(io.BytesIO(sheet.screenshot())).convert("RGB")
    return np.asarray(picture.filter(ImageFilter.BoxBlur(2)), int)


@pytest.mark.parametrize("path", EXPLORING)
def test_a_live_picture_is_the_still_one_and_after_moves_a_fresh_one(visit, site, path):
    page = visit(path)
    sheet = page.context.new_page()
    sheet.set_viewport_size({"width": 350, "height": 1000})
    for figure in parse(site / path).select("figure.explorer"):
        still = figure.select_one(".panels").decode_contents()
        live = wake(page, figure["id"]).locator(".panels").inner_html()
        difference = np.abs(blurred(sheet, still) - blurred(sheet, live)).max()
        assert difference < VISIBLE, figure["id"]
        for moved, fresh in page.evaluate(MOVED_AND_FRESH, figure["id"]):
            assert moved == fresh, figure["id"]


def test_a_move_that_changes_nothing_leaves_the_picture_alone(visit):
    assert wake(visit(PAGE), ID).evaluate(CHANGED_ELEMENTS) == 0


@pytest.mark.parametrize("name", NAMES)
def test_a_lab_keeps_no_result_of_a_setting_that_has_changed(visit, name):
    kept, other = open_lab(visit, name), open_lab(visit, name)
    chance, cases = random.Random(2), import_module(f"lab_cases.{name}")
    outputs, settings = list(lab_of(name).outputs), cases.anywhere(chance)
    wanted = cases.anywhere(chance)
    for key in chance.sample(sorted(wanted), min(len(wanted), 8)):
        changed = settings | {key: wanted[key]}
        try:
            lab_of(name).run(changed)
        except ValueError:
            continue
        settings = changed
        other.reload()
        settle(other)
        for page in (kept, other):
            go(page, settings | {"open": ""})
        assert repr(reported(kept, outputs)) == repr(reported(other, outputs)), key
