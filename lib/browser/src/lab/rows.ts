/** Rows that the reader adds and removes, such as priors. The page holds every possible one. */
import { find, findAll } from "../dom";
import type { Box } from "./boxes";

/** Wire the buttons, and give the function that shows the rows in use and offers them by name. */
export function setUpRows(
  root: HTMLElement,
  boxOf: (element: HTMLElement) => Box,
  changed: () => void,
): () => void {
  const [counter, add] = [boxOf(root), find<HTMLButtonElement>(root, ".add")];
  const least = Number(find(root, "[type=hidden]").dataset.least);
  const rows = findAll(root, ".row");
  const boxes = rows.map((row) => findAll(row, ".field").map(boxOf));
  const choices = findAll<HTMLSelectElement>(document, `select[data-rows="${root.dataset.name}"]`);
  const count = () => +counter.text();
  const nameOf = (place: number) => boxes[place]?.[0] as Box;

  add.addEventListener("click", () => {
    const place = count();
    const taken = rows.slice(0, place).map((_, other) => nameOf(other).text().trim());
    const spare = rows.map((row) => `${row.ariaLabel}`).filter((name) => !taken.includes(name));
    if (taken.includes(nameOf(place).text())) nameOf(place).set(`${spare[0]}`);
    counter.set(`${place + 1}`);
    changed();
    find(rows[place] as HTMLElement, "input").focus();
  });
  rows.forEach((row, place) => {
    find(row, ".remove").addEventListener("click", () => {
      // The row moves to the end of those in use, so that adding one brings it back.
      const texts = boxes.slice(place, count()).map((fields) => fields.map((box) => box.text()));
      texts.forEach((_, offset) => {
        const next = texts[(offset + 1) % texts.length];
        for (const [index, box] of boxes[place + offset]?.entries() ?? [])
          box.set(`${next?.[index]}`);
      });
      for (const choice of choices) if (choice.selectedIndex > place) choice.selectedIndex--;
      counter.set(`${count() - 1}`);
      changed();
      add.focus();
    });
  });

  let shown = "";
  return () => {
    // Even a write that changes nothing has the browser lay out a menu again.
    const names = JSON.stringify(rows.map((_, place) => nameOf(place).text()).concat(`${count()}`));
    if (names !== shown) {
      shown = names;
      add.hidden = count() === rows.length;
      rows.forEach((row, place) => {
        row.hidden = place >= count();
        find(row, ".remove").hidden = count() === least;
        for (const option of choices.map((choice) => choice.options[place] as HTMLOptionElement)) {
          option.text = nameOf(place).text();
          option.hidden = option.disabled = place >= count();
        }
      });
    }
    for (const choice of choices) {
      if (choice.selectedIndex >= count()) choice.selectedIndex = count() - 1;
    }
  };
}
