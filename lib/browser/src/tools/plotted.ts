/** The twin of `bayesbook.charts.plotted`: a figure's data, as the rows of one table. */
import type { Frame } from "../program";
import { rows } from "../rows";

type Place = [source: string, index: number] | null;
type Row = Record<string, unknown>;

export interface Guide {
  title: Place;
  x: string;
  y: string;
  x_title: string;
  x_name: Place;
  y_title: Place;
  parts: { source: string; mark: string; columns: string[]; series: Place }[];
}

const HEADINGS = [
  ...["panel", "series", "label", "x", "y", "x2", "y2", "value", "low", "high"],
  ...["mark", "x axis", "y axis"],
];

function cell(value: unknown): unknown {
  if (typeof value !== "number") return value ?? "";
  return Number.isFinite(value) ? Number(value.toPrecision(12)) : "";
}

function repeats(row: Row, last: Row): boolean {
  const apart = (axis: string) => Math.abs(Number(row[axis]) - Number(last[axis]));
  const y = "y" in row ? "y" : "high";
  const level = row[y] === last[y] || apart(y) < 1e-6 * (1 + Math.abs(Number(last[y])));
  return level && apart("x") < 3e-9;
}

function rowsOf(guide: Guide, { layers, records }: Frame, number: number): Row[] {
  const sources = { ...layers, ...records() };
  const words = (place: Place) => (place ? `${[sources[place[0]]?.text].flat()[place[1]]}` : "");
  const [xTitle, yTitle] = [words(guide.x_name) || guide.x_title, words(guide.y_title)];
  const found: Row[] = [];
  for (const { source, mark, columns, series } of guide.parts) {
    let last: Row | undefined;
    for (const whole of rows(sources[source] ?? {})) {
      const row: Row = Object.fromEntries(columns.map((column) => [column, whole[column]]));
      if (["line", "band"].includes(mark) && last && repeats(row, last)) continue;
      last = row;
      const [onX, onY] = ["x" in row || mark === "interval", "y" in row || mark === "band"];
      found.push({
        ...row,
        panel: words(guide.title) || number,
        series: row.series || words(series) || (onY ? yTitle : ""),
        mark,
        "x axis": onX ? guide.x.replace("{}", () => xTitle) : "",
        "y axis": onY ? (row.y_axis ?? guide.y.replace("{}", () => yTitle)) : "",
      });
    }
  }
  return found;
}

export function plottedRows(guides: Guide[], frames: Frame[]): unknown[][] {
  const found = guides.flatMap((guide, n) => rowsOf(guide, frames[n] as Frame, n + 1));
  const used = HEADINGS.filter((heading) => found.some((row) => cell(row[heading]) !== ""));
  return [used, ...found.map((row) => used.map((heading) => cell(row[heading])))];
}
