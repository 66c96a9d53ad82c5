/** Outcomes as people type them: "yes, no", one on each line, "1 0 1" or "HTTH". */
import { keyOf } from "./cells";
import { type Pace, STRIDE } from "./pace";
import { fromOnePair } from "./roles";
import { Tally } from "./tally";
import { Problem, quoted } from "./words";

const ITEMS = /([^,;\t\r\n]*)(?:[,;][ \t]*(?:\r?\n)?|\t?\r?\n|[\t\r]|$)/g;
// A value with a decimal comma may share its line.
const LINES = /[ \t]*(\d,0+(?=[ \t])|.*)[ \t]*(?:\r?\n|\r)?/g;
const WORDS = /([^,;\s]+)/g;
const LETTERS = /([^,;\s])/g;

/** Enough to show how the text is written, without a last word cut in two. */
const headOf = (text: string) =>
  text.length > 10_000 ? text.slice(0, 10_000).replace(/[\s,;][^\s,;]*$/, "") : text;

/** A pasted column of 1,0 and 0,0 may hold one value on each line, or two. */
export function mayHaveDecimalCommas(text: string): boolean {
  const lines = headOf(text).match(/\S+/g) ?? [];
  const commas = lines.filter((line) => line.includes(","));
  return commas.length > 1 && commas.every((line) => /^\d,0+$/.test(line));
}

const isListed = (head: string) => /[,;\t]/.test(head);

/** The words, if they run the letters of one pair together. */
function runsIn(head: string): string[] {
  const words = head.match(WORDS) ?? [];
  const letters = [...new Set(words.join("").toLowerCase())];
  return fromOnePair(letters) && words.some((word) => word.length > 1) ? words : [];
}

/** Short or listed groups, such as 10 and 11 or HHT and HTT, may be labels in their own right. */
export function doubtfulGroup(text: string): string | undefined {
  const head = headOf(text);
  const runs = runsIn(head);
  const isDoubtful = runs.length > 1 && (isListed(head) || runs.every((run) => run.length < 3));
  return isDoubtful ? runs.find((run) => run.length > 1) : undefined;
}

function itemPattern(head: string, unit?: string): RegExp {
  if (runsIn(head).length) return unit === "group" ? WORDS : LETTERS;
  const words = head.match(WORDS) ?? [];

  const phrases = (head.match(/[^,;\t\r\n]+/g) ?? [])
    .map((item) => item.trim().split(/\s+/))
    .filter((phrase) => phrase.length > 1);
  if (!phrases.length) return ITEMS;
  const keys = [...new Set(words)].map(keyOf);
  if (fromOnePair(keys)) return WORDS;
  if (isListed(head)) return ITEMS;
  if (keys.every((key) => key.length < 2 || Number.isFinite(+key))) return WORDS;
  const repetitive = phrases.find((phrase) => new Set(phrase.map(keyOf)).size < phrase.length);
  if (!repetitive) return ITEMS;
  if (keys.includes("not") || (keys.includes("no") && !keys.includes("yes"))) {
    throw new Problem(`Put commas between the values in ${quoted(repetitive.join(" "))}.`);
  }
  return WORDS;
}

/** Without the brackets of a list copied from Python or R. */
export function unwrapped(typed: string): string {
  const text = typed.trim();
  const opening = /^(\[|c\()/.exec(text)?.[0];
  const isList = opening && /[\])]/.test(text.slice(-1)) && !/[\])]./s.test(headOf(text));
  return isList ? text.slice(opening.length, -1).trim() : text;
}

export async function readSequence(
  text: string,
  unit: string | undefined,
  pace: Pace,
): Promise<Tally> {
  const tally = new Tally(text.length, "Value");
  let position = 0;
  const pattern = unit === "line" ? LINES : itemPattern(headOf(text), unit);
  for (const [whole, item = ""] of text.matchAll(pattern)) {
    if (!whole) break;
    const label = tally.labelOf(item, ++position);
    if (label === tally.missing) label.count++;
    else tally.add(label);
    if (position % STRIDE === 0) await pace();
  }
  return tally;
}
