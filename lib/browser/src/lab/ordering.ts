/** Twins of `inference/ordering.py`. They take typed arrays as well as plain ones. */

export function count_below(rising: ArrayLike<number>, limit: number): number {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((rising[middle] as number) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

type Numbers = ArrayLike<number>;

const DRAWS_PER_BIN = 8;
// The bins span so many draws that are not too light to matter. The end ones take all beyond.
const [SAMPLE, LEAST_WEIGHT] = [256, 1e-12];

/** Weighted ratios in bins. Sorting them all would take a frame, so a search sorts only one bin. */
interface Ranking {
  part: Numbers;
  rest: Numbers;
  weights: Numbers;
  /** The least size in the sample, and the bins for each unit of size. */
  least: number;
  scale: number;
  /** Each bin is a chain of places, which −1 ends. */
  first: Int32Array;
  next: Int32Array;
  /** The sum of the weights in all the bins before each, and the same for their squares. */
  sums: Float64Array;
  squares: Float64Array;
}

const bits = new DataView(new ArrayBuffer(8));

/** A whole number that rises with a ratio as its logarithm does, but costs far less. */
function sizeOf(ratio: number): number {
  bits.setFloat64(0, Math.abs(ratio));
  return bits.getInt32(0);
}

function ratioAt({ part, rest }: Ranking, place: number): number {
  return (part[place] as number) / (rest[place] as number);
}

function binOf({ least, scale, first }: Ranking, ratio: number): number {
  const bin = (sizeOf(ratio) - least) * scale;
  return bin < 0 ? 0 : bin < first.length ? bin | 0 : first.length - 1;
}

function placesIn({ first, next }: Ranking, bin: number): number[] {
  const places = [];
  for (let place = first[bin] ?? -1; place >= 0; place = next[place] as number) places.push(place);
  return places;
}

function emptyRanking(part: Numbers, rest: Numbers, weights: Numbers): Ranking {
  const sizes = [];
  for (let place = 0; place < weights.length && sizes.length < SAMPLE; place++) {
    if ((weights[place] as number) > LEAST_WEIGHT)
      sizes.push(sizeOf((part[place] as number) / (rest[place] as number)));
  }
  const [least, bins] = [Math.min(...sizes), 1 + Math.floor(weights.length / DRAWS_PER_BIN)];
  return {
    part,
    rest,
    weights,
    least,
    scale: bins / Math.max(Math.max(...sizes) - least, 1),
    first: new Int32Array(bins).fill(-1),
    next: new Int32Array(weights.length),
    sums: new Float64Array(bins + 1),
    squares: new Float64Array(bins + 1),
  };
}

export function ranked(part: Numbers, rest: Numbers, weights: Numbers): Ranking {
  const ranking = emptyRanking(part, rest, weights);
  const { first, next, sums, squares } = ranking;
  for (let place = 0; place < weights.length; place++) {
    const weight = weights[place] as number;
    if (weight === 0) continue;
    const bin = binOf(ranking, ratioAt(ranking, place));
    next[place] = first[bin] as number;
    first[bin] = place;
    (sums[bin + 1] as number) += weight;
    (squares[bin + 1] as number) += weight * weight;
  }
  for (let bin = 0; bin < first.length; bin++) {
    (sums[bin + 1] as number) += sums[bin] as number;
    (squares[bin + 1] as number) += squares[bin] as number;
  }
  return ranking;
}

export function weight_up_to(ranking: Ranking, limit: number, power: 1 | 2): number {
  const bin = binOf(ranking, limit);
  let total = (power === 1 ? ranking.sums : ranking.squares)[bin] as number;
  for (const place of placesIn(ranking, bin)) {
    if (ratioAt(ranking, place) <= limit) total += (ranking.weights[place] as number) ** power;
  }
  return total;
}

export function ratio_reaching(ranking: Ranking, weight: number): number {
  const bin = count_below(ranking.sums, weight) - 1;
  const places = placesIn(ranking, bin);
  places.sort((one, other) => ratioAt(ranking, one) - ratioAt(ranking, other));
  let [total, ratio] = [ranking.sums[bin] as number, Number.NaN];
  for (const place of places) {
    ratio = ratioAt(ranking, place);
    total += ranking.weights[place] as number;
    if (total >= weight) break;
  }
  return ratio;
}
