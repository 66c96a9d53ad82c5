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

const DIGIT_BITS = 11;
const LARGEST_DIGIT = 2 ** DIGIT_BITS - 1;

/** The low and the high word of each value's bits, changed so that they sort as the values do. */
function sortingWords(values: ArrayLike<number>): Int32Array[] {
  const [low, high] = [new Int32Array(values.length), new Int32Array(values.length)];
  const bits = new DataView(new ArrayBuffer(8));
  for (let place = 0; place < values.length; place++) {
    // Adding 0 makes −0 equal to 0.
    bits.setFloat64(0, (values[place] as number) + 0);
    const negative = bits.getInt32(0) >> 31;
    low[place] = bits.getInt32(4) ^ negative;
    high[place] = bits.getInt32(0) ^ (negative | (1 << 31));
  }
  return [low, high];
}

/** Sort these places by their words, and keep the order of equals. It may overwrite `places`. */
function byWords(places: Int32Array, words: Int32Array): Int32Array {
  const starts = new Int32Array(LARGEST_DIGIT + 2);
  let [from, to]: [Int32Array, Int32Array] = [places, new Int32Array(places.length)];
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    starts.fill(0);
    for (let place = 0; place < words.length; place++) {
      (starts[(((words[place] as number) >>> shift) & LARGEST_DIGIT) + 1] as number)++;
    }
    for (let digit = 0; digit < LARGEST_DIGIT; digit++) {
      (starts[digit + 1] as number) += starts[digit] as number;
    }
    for (let rank = 0; rank < words.length; rank++) {
      const place = from[rank] as number;
      to[(starts[((words[place] as number) >>> shift) & LARGEST_DIGIT] as number)++] = place;
    }
    [from, to] = [to, from];
  }
  return from;
}

/** Finish a nearly sorted order by insertion, unless that takes more steps than there are values. */
function finish(order: Int32Array, values: ArrayLike<number>): boolean {
  for (let rank = 1, spare = order.length; rank < order.length; rank++) {
    const place = order[rank] as number;
    let gap = rank;
    for (; gap && (values[order[gap - 1] as number] as number) > (values[place] as number); gap--) {
      if (!spare--) return false;
      order[gap] = order[gap - 1] as number;
    }
    order[gap] = place;
  }
  return true;
}

function placesOf({ length }: ArrayLike<number>): Int32Array {
  const places = new Int32Array(length);
  for (let place = 0; place < length; place++) places[place] = place;
  return places;
}

/** A radix sort, because comparisons would take most of a frame. The high words mostly settle it. */
export function rising_order(values: ArrayLike<number>): Int32Array {
  const [low, high] = sortingWords(values) as [Int32Array, Int32Array];
  const order = byWords(placesOf(values), high);
  return finish(order, values) ? order : byWords(byWords(placesOf(values), low), high);
}
