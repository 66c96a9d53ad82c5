/** The field for the reader's own data: a typed sequence, a pasted table or a file. */
import { find, write } from "../../dom";
import type { Entry, Field } from "../field";
import { type Choices, linkedChoices, settingEntries } from "./choices";
import { pacer } from "./pace";
import { MARKER_ROLES, OUTCOME_ROLES, roleQuestions, settingQuestions } from "./questions";
import { noReading, type Reading, read } from "./reading";
import { report } from "./report";
import type { Role } from "./roles";
import { element, selects } from "./selects";
import { fileSource, typedSource } from "./sources";
import { Problem } from "./words";

const LONGEST_LINKED = 10_000;
/** A half-typed label is no mistake yet, so the complaint waits for a pause. */
const PATIENCE_MS = 600;

export interface DataField extends Field {
  /** The first label that has this role. */
  label(role: Role): string | undefined;
}

export function dataEntry(root: HTMLElement, changed: () => void): DataField {
  const input = find<HTMLTextAreaElement | HTMLInputElement>(root, "textarea, input");
  const problem = find(root, ".problem");
  const isTyped = input instanceof HTMLTextAreaElement;
  const hasMarkers = root.dataset.holds === "markers";
  const roleOptions = hasMarkers ? MARKER_ROLES : OUTCOME_ROLES;
  const offered = roleOptions.map(([role]) => role);

  const [settingList, roleList] = [element("div", "settings"), element("div", "labels")];
  const summary = element("p", "report");
  roleList.setAttribute("role", "group");
  roleList.setAttribute("aria-label", "What each label means");
  summary.setAttribute("aria-live", "polite");
  root.append(settingList, roleList, summary);
  const [askSettings, askRoles] = [selects(settingList, input), selects(roleList, input)];

  let choices: Choices = { settings: {}, roles: new Map() };
  let reading = noReading();
  let work = new AbortController();

  const source = isTyped
    ? typedSource(input, () => {
        choices.unnamed = undefined;
        refresh({}, PATIENCE_MS);
      })
    : fileSource(input, () => {
        choices = { settings: {}, roles: choices.roles };
        refresh();
      });

  function show(): void {
    const relabel = () => refresh({ layout: reading.layout, columns: reading.columns });
    askSettings(settingQuestions(reading, choices, refresh));
    askRoles(roleQuestions(reading, choices, roleOptions, relabel));
    write(problem, reading.problem ?? "");
    write(summary, report(reading, hasMarkers));
    input.setAttribute("aria-invalid", `${Boolean(reading.problem)}`);
    root.removeAttribute("aria-busy");
  }

  async function refresh(known: Partial<Reading> = {}, patience = 0): Promise<void> {
    work.abort();
    work = new AbortController();
    const { signal } = work;
    const next = { ...noReading(), ...known };
    // The old labels stay, so that a link made meanwhile keeps them.
    reading = { ...reading, layout: next.layout, columns: next.columns, result: undefined };
    root.setAttribute("aria-busy", "true");
    changed();
    try {
      const text = await source.text();
      if (signal.aborted) return;
      if (text !== undefined)
        await read(next, text, choices, { hasMarkers, isTyped }, pacer(signal));
    } catch (error) {
      if (signal.aborted) return;
      next.problem = error instanceof Problem ? error.message : `Reading failed: ${error}`;
      if (patience) await new Promise((resolve) => setTimeout(resolve, patience));
    }
    if (signal.aborted) return;
    reading = next;
    show();
    changed();
  }

  return {
    value: () => reading.result?.value,
    label: (role) => reading.labels.find(({ key }) => reading.roles.get(key) === role)?.text,
    entries() {
      const text = source.text();
      if (typeof text !== "string" || text.length > LONGEST_LINKED) return undefined;
      const roles = offered.flatMap((role) =>
        reading.labels
          .filter(({ key }) => reading.roles.get(key) === role)
          .map(({ text }): Entry => [role, text]),
      );
      return [["data", text], ...roles, ...settingEntries(choices.settings)];
    },
    restore(link) {
      source.restore(link.get("data"));
      const start: string[] = JSON.parse(root.dataset.start ?? "[]");
      choices = isTyped ? linkedChoices(link, offered, start) : { settings: {}, roles: new Map() };
      reading = noReading();
      refresh();
    },
  };
}
