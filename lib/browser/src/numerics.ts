/** Twins of the functions that Python cannot trace. An explorer's program calls them as `m.name`. */
import slowBetaln from "@stdlib/math-base-special-betaln";

export { merge_pieces, piece_ends } from "./regions";

const SLOTS = 256;
const recent = new Float64Array(3 * SLOTS).fill(Number.NaN);

/** ln B(a, b). A curve or a search for a root asks for the same few again and again. */
export function betaln(a: number, b: number): number {
  const slot = 3 * ((a * 1021.7 + b * 613.3) & (SLOTS - 1));
  if (recent[slot] !== a || recent[slot + 1] !== b) {
    recent[slot] = a;
    recent[slot + 1] = b;
    recent[slot + 2] = slowBetaln(a, b);
  }
  return recent[slot + 2] as number;
}

// Loops, because a callback that sees arrays of every kind boxes each number.
export function sum(values: number[]): number {
  let total = 0;
  for (let place = 0; place < values.length; place++) total += values[place] as number;
  return total;
}

export function max(values: number[]): number {
  let most = -Infinity;
  for (let place = 0; place < values.length; place++)
    most = Math.max(most, values[place] as number);
  return most;
}

export function min(values: number[]): number {
  let least = Infinity;
  for (let place = 0; place < values.length; place++)
    least = Math.min(least, values[place] as number);
  return least;
}

export function cumsum(values: number[]): number[] {
  const totals = new Array<number>(values.length);
  for (let place = 0, total = 0; place < values.length; place++) {
    total += values[place] as number;
    totals[place] = total;
  }
  return totals;
}

export const sort = (values: number[]): number[] => [...values].sort((a, b) => a - b);

export const expit = (x: number): number => 1 / (1 + Math.exp(-x));
export const logit = (p: number): number => Math.log(p / (1 - p));
export const xlogy = (x: number, y: number): number => (+x === 0 ? 0 : x * Math.log(y));
export const xlog1py = (x: number, y: number): number => (+x === 0 ? 0 : x * Math.log1p(y));

export function logaddexp(a: number, b: number): number {
  return a === b ? a + Math.LN2 : Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
}

/** The continued fraction of DLMF 8.17.22, by Lentz's method. It converges below the mean. */
function continuedFraction(a: number, b: number, x: number): number {
  let lower = 1 / (1 - ((a + b) * x) / (a + 1));
  let upper = 1;
  let fraction = lower;
  for (let step = 2; step < 200_000; step++) {
    const m = step >> 1;
    const above = step % 2 ? -(a + m) * (a + b + m) : m * (b - m);
    const term = (above * x) / ((a + step - 1) * (a + step));
    lower = 1 / (1 + term * lower);
    upper = 1 + term / upper;
    fraction *= lower * upper;
    if (step % 2 && !(Math.abs(lower * upper - 1) > 1e-15)) break;
  }
  return fraction;
}

/** `logKernel` is ln[x^a rest^b / B(a, b)], and `rest` is 1 − x, which may be known more exactly. */
function logLowerTail(a: number, b: number, x: number, rest: number, logKernel: number): number {
  if (x < (a + 1) / (a + b + 2)) return logKernel + Math.log(continuedFraction(a, b, x) / a);
  return Math.log1p(-Math.min(1, (Math.exp(logKernel) * continuedFraction(b, a, rest)) / b));
}

export function log_betainc(a: number, b: number, x: number): number {
  if (x <= 0) return -Infinity;
  if (x >= 1) return 0;
  return logLowerTail(a, b, x, 1 - x, a * Math.log(x) + b * Math.log1p(-x) - betaln(a, b));
}

/** The log area is concave in the log odds, so Newton's method cannot go astray there. */
function logOddsAtArea(a: number, b: number, area: number): number {
  const logBeta = betaln(a, b);
  let logOdds = Math.log(a / b);
  for (let round = 0; round < 100; round++) {
    const logKernel = -a * logaddexp(0, -logOdds) - b * logaddexp(0, logOdds) - logBeta;
    const logArea = logLowerTail(a, b, expit(logOdds), expit(-logOdds), logKernel);
    const step = (Math.log(area) - logArea) * Math.exp(logArea - logKernel);
    logOdds += step;
    if (!(Math.abs(step) > 1e-11)) break;
  }
  return logOdds;
}

export function betaincinv(a: number, b: number, area: number): number {
  if (area <= 0) return 0;
  if (area >= 1) return 1;
  return expit(area <= 0.5 ? logOddsAtArea(a, b, area) : -logOddsAtArea(b, a, 1 - area));
}

/** Where `rising` reaches `target`, or the nearer end if it never does (Chandrupatla's method). */
export function invert(
  rising: (x: number) => number,
  target: number,
  low: number,
  high: number,
  tolerance: number,
): number {
  if (target <= rising(low)) return low;
  if (target >= rising(high)) return high;
  let [a, fa, b, fb] = [low, rising(low) - target, high, rising(high) - target];
  let [c, fc, share] = [a, fa, 0.5];
  for (let round = 0; round < 5000; round++) {
    const x = a + share * (b - a);
    const fx = rising(x) - target;
    if (Math.sign(fx) === Math.sign(fa)) [c, fc] = [a, fa];
    else [c, fc, b, fb] = [b, fb, a, fa];
    [a, fa] = [x, fx];
    const best = Math.abs(fa) < Math.abs(fb) ? a : b;
    const least = (2 * Number.EPSILON * Math.abs(best) + tolerance) / Math.abs(b - a);
    if (fa === 0 || !(least <= 0.5)) return best;
    const [xi, phi] = [(a - b) / (c - b), (fa - fb) / (fc - fb)];
    const quadratic =
      ((fa / (fb - fa)) * fc) / (fb - fc) +
      ((((c - a) / (b - a)) * fa) / (fc - fa)) * (fb / (fc - fb));
    share = phi ** 2 < xi && (1 - phi) ** 2 < 1 - xi ? quadratic : 0.5;
    share = Math.min(1 - least, Math.max(least, share));
  }
  return a;
}

function scrambled(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export function uniform_at(seed: number, stream: number, position: number): number {
  const key = scrambled(scrambled(~seed) + stream);
  return (scrambled(key ^ scrambled(position)) + 0.5) / 2 ** 32;
}

export function decimals(value: number, places: number, trim: boolean, group: boolean): string {
  const [whole = "", all = ""] = (+value).toFixed(places).split(".");
  const part = trim ? all.replace(/0+$/, "") : all;
  return (group ? whole.replace(/\B(?=(\d{3})+$)/g, ",") : whole) + (part && `.${part}`);
}

export function superscript(exponent: number): string {
  return `${exponent}`.replace("-", "⁻").replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(+digit));
}

export function literal(value: number | string): string {
  if (typeof value === "string") return JSON.stringify(value);
  return value && Math.abs(value) < 1e-4 ? value.toExponential() : `${+value}`;
}

export const joined = (texts: string[], separator: string): string =>
  texts.filter(Boolean).join(separator);
