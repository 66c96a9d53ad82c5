/** Where a lab's program keeps its results for as long as the settings behind them stay the same. */

const stores: { settings: unknown[]; results: unknown[] }[] = [];

/** The program's store of this `number`: as it left it, or empty if one of its `settings` differs. */
export function store(number: number, size: number, settings: unknown[]): unknown[] {
  let last = stores[number];
  if (!last?.settings.every((setting, place) => Object.is(setting, settings[place]))) {
    last = { settings, results: new Array(size).fill(undefined) };
    stores[number] = last;
  }
  return last.results;
}
