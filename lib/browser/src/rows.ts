import type { Columns } from "./program";

/** Columns as rows: a single value serves every row, and `keep` says which rows to draw. */
export function rows({ keep = true, ...columns }: Columns): Columns[] {
  const length = [keep, ...Object.values(columns)].find(Array.isArray)?.length ?? 1;
  const places: number[] = [];
  for (let place = 0; place < length; place++) {
    if (Array.isArray(keep) ? keep[place] : keep) places.push(place);
  }
  const kept = places.map((): Columns => ({}));
  for (const [name, column] of Object.entries(columns)) {
    const many = Array.isArray(column);
    for (let index = 0; index < kept.length; index++) {
      (kept[index] as Columns)[name] = many ? column[places[index] as number] : column;
    }
  }
  return kept;
}
