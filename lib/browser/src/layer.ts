/** Keep a layer's rows in Vega up to date, by telling it only what has changed. */
import { changeset } from "vega-dataflow";
import type { View } from "vega-typings";
import type { Columns } from "./program";
import { rows } from "./rows";

export function same(first: unknown, second: unknown): boolean {
  if (Object.is(first, second)) return true;
  if (!Array.isArray(first) || !Array.isArray(second)) return false;
  return first.length === second.length && first.every((one, at) => Object.is(one, second[at]));
}

/** A row that is changed in place keeps its element of the picture, which saves making another. */
export function layer(view: View, name: string): (columns: Columns) => void {
  let shown: Columns = {};
  let held: Columns[] = [];
  return (columns) => {
    if (Object.keys(columns).every((key) => same(columns[key], shown[key]))) return;
    shown = columns;
    const [wanted, changes] = [rows(columns), changeset()];
    // A row that moved to another group would be drawn last in it.
    const reused = "detail" in columns ? 0 : Math.min(held.length, wanted.length);
    let changed = held.length > reused || wanted.length > reused;
    for (let place = 0; place < reused; place++) {
      const [row, next] = [held[place] as Columns, wanted[place] as Columns];
      for (const key in next) {
        if (row[key] === next[key]) continue;
        changes.modify(row, key, next[key]);
        changed = true;
      }
    }
    const added = wanted.slice(reused);
    if (changed) view.change(name, changes.remove(held.slice(reused)).insert(added));
    held = held.slice(0, reused).concat(added);
  };
}
