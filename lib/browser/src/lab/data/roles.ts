/** What each label means, as far as that can be guessed. */
import type { Label } from "./tally";

export type Role = "success" | "failure" | "unknown" | "skip";
export type Roles = Map<string, Role>;

/** Success, then failure. A word in two pairs, such as T, takes the first when it is alone. */
const PAIRS = `1/0 1/-1 yes/no y/n true/false h/t t/f s/f p/n +/- heads/tails head/tail
  success/failure success/fail pass/fail passed/failed positive/negative pos/neg present/absent
  hit/miss win/loss win/lose won/lost correct/incorrect correct/wrong right/wrong case/control
  sick/healthy ill/healthy diseased/healthy disease/healthy sick/well ill/well malignant/benign
  abnormal/normal ja/nee ja/nein oui/non sí/no si/no wahr/falsch waar/onwaar vrai/faux`
  .split(/\s+/)
  .map((pair) => pair.split("/") as [string, string]);

export const isFamiliar = (key: string) => PAIRS.some((pair) => pair.includes(key));

export const fromOnePair = (keys: string[]) =>
  PAIRS.some((pair) => keys.every((key) => !key || pair.includes(key)));

/** Such as "7/10" or "heads: 7", which may be a total. */
export const holdsNumber = (key: string) => /(^|[\s:=])\d/.test(key);

const mayBeSeveral = (key: string) => holdsNumber(key) || fromOnePair(key.match(/\S/g) ?? []);

export const isSide = (role?: Role) => role === "success" || role === "failure";

export const opposite = (side: Role): Role => (side === "success" ? "failure" : "success");

/** The usual pairs that are complete among these labels, and those like "cured", "not cured". */
export function pairsAmong(keys: string[]): [string, string][] {
  const negated = keys.flatMap((key): [string, string][] => {
    const stem = /^(?:not |no |non[- ]?|un)(.+)/.exec(key)?.[1];
    return stem ? [[stem, key]] : [];
  });
  return [...PAIRS, ...negated].filter((pair) => pair.every((key) => keys.includes(key)));
}

export const alphabetical = (a: Label, b: Label) =>
  a.key.localeCompare(b.key, "en", { numeric: true });

/** The role of a case without a label. */
export const blankRole = (hasMarkers: boolean): Role => (hasMarkers ? "unknown" : "skip");

/** The reader's choices and the safe guesses. Neither depends on the order of the rows. */
export function guessRoles(
  labels: Label[],
  { roles: chosen, shown }: { roles: Roles; shown?: Roles },
  hasMarkers: boolean,
): Roles {
  const blank = blankRole(hasMarkers);
  const keys = labels.map(({ key }) => key);
  const roles = new Map([...chosen].filter(([key]) => keys.includes(key)));
  const taken = (side: Role) => [...roles.values()].includes(side);
  const paired = new Set<string>();

  for (const [yes, no] of pairsAmong(keys)) {
    if (paired.has(yes) || paired.has(no)) continue;
    paired.add(yes).add(no);
    const swapped = roles.get(yes) === "failure" || roles.get(no) === "success";
    if (!roles.has(yes)) roles.set(yes, swapped ? "failure" : "success");
    if (!roles.has(no)) roles.set(no, swapped ? "success" : "failure");
  }
  for (const key of ["-", "--", "unknown", "unverified"]) {
    if (keys.includes(key) && keys.length > 1 && !roles.has(key)) roles.set(key, blank);
  }

  for (const key of keys) {
    const role = shown?.get(key);
    if (role && isSide(role) && !roles.has(key) && !taken(role)) roles.set(key, role);
  }

  const open = labels.filter(({ key }) => !roles.has(key));
  open.sort((a, b) => b.count - a.count || alphabetical(a, b));
  const sides = (["success", "failure"] as const).filter((side) => !taken(side));
  const commonest = open.slice(0, sides.length);
  const familiar = commonest.find(({ key }) => isFamiliar(key));
  // Among conditions, a lone H is more likely healthy than heads.
  if (familiar && !(hasMarkers && /^[a-z]$/.test(familiar.key))) {
    const pair = PAIRS.find((words) => words.includes(familiar.key));
    const side = pair?.[0] === familiar.key ? "success" : "failure";
    if (sides.includes(side)) roles.set(familiar.key, side);
  }
  // Beside "yes", any label but "no" may be a slip.
  const sided = keys.filter((key) => isSide(roles.get(key)));
  if (familiar || sided.some(isFamiliar)) return roles;
  // Swapping the two conditions would invert the whole analysis.
  if (hasMarkers || open.some(({ key }) => mayBeSeveral(key))) return roles;
  if (commonest.at(-1)?.count === open[sides.length]?.count) return roles;
  commonest.sort(alphabetical);
  for (const [index, side] of sides.entries()) {
    const label = commonest[index];
    if (label) roles.set(label.key, side);
  }
  return roles;
}
