/** Put rows of text into a table of the page. */
import { find, write } from "./dom";

const MOST_ROWS = 200;

/** Give `parent` so many children, of which it keeps those that it has. */
function resize(parent: Element, count: number, make: (place: number) => Element): void {
  while (parent.childElementCount > count) parent.lastElementChild?.remove();
  while (parent.childElementCount < count) parent.append(make(parent.childElementCount));
}

/** Only cells that change are written, so the browser lays out only those again. */
function fill(part: HTMLTableSectionElement, rows: string[][], scope: "col" | "row"): void {
  const cell = (place: number) =>
    scope === "col" || place === 0
      ? Object.assign(document.createElement("th"), { scope })
      : document.createElement("td");
  resize(part, rows.length, () => document.createElement("tr"));
  [...part.rows].forEach((line, row) => {
    const texts = rows[row] as string[];
    resize(line, texts.length, cell);
    for (const [place, one] of [...line.cells].entries()) write(one, texts[place] as string);
  });
}

export function fillTable(output: HTMLElement, [headings = [], ...rows]: string[][]): void {
  const table = find<HTMLTableElement>(output, "table");
  fill(table.createTHead(), [headings], "col");
  fill(table.tBodies[0] ?? table.createTBody(), rows.slice(0, MOST_ROWS), "row");
  write(
    find(output, ".remark"),
    rows.length > MOST_ROWS
      ? `These are the first ${MOST_ROWS} of ${rows.length.toLocaleString("en")} rows. The download has all.`
      : "",
  );
}
