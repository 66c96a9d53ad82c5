/** A list of labelled selects that is updated in place, so that the keyboard keeps its focus. */
import { write } from "../../dom";

export type Options = [value: string, text: string][];

export interface Question {
  key: string;
  label: string;
  /** A label's count. */
  note?: string;
  options: Options;
  /** Nothing while the reader has yet to choose. */
  answer: string | undefined;
  choose(answer: string): void;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string) {
  return Object.assign(document.createElement(tag), className ? { className } : {});
}

function questionRow(id: string) {
  const row = element("div", "question");
  const label = Object.assign(element("label", ""), { htmlFor: id });
  const [name, note] = [element("bdi", ""), element("span", "count")];
  const select = Object.assign(element("select", ""), { id });
  label.append(name, " ", note);
  row.append(label, select);
  let shown = "";
  const show = ({ answer, choose, ...question }: Question) => {
    write(name, question.label);
    write(note, question.note ?? "");
    const options: Options = answer ? question.options : [["", "Choose…"], ...question.options];
    if (shown !== JSON.stringify(options)) {
      select.replaceChildren(...options.map(([value, text]) => new Option(text, value)));
      shown = JSON.stringify(options);
    }
    select.value = answer ?? "";
    select.setAttribute("aria-invalid", `${!answer}`);
    select.onchange = () => select.value && choose(select.value);
  };
  return { row, show };
}

/** The focus goes to `home` if its select is no longer needed. */
export function selects(list: HTMLElement, home: HTMLElement): (questions: Question[]) => void {
  const rows = new Map<string, ReturnType<typeof questionRow>>();
  let made = 0;
  return (questions) => {
    for (const [key, { row }] of rows) {
      if (questions.some((question) => question.key === key)) continue;
      if (row.contains(document.activeElement)) home.focus();
      row.remove();
      rows.delete(key);
    }
    for (const [index, question] of questions.entries()) {
      const entry = rows.get(question.key) ?? questionRow(`${home.id}-${list.className}-${++made}`);
      rows.set(question.key, entry);
      entry.show(question);
      const occupant = list.children[index] ?? null;
      if (occupant !== entry.row) list.insertBefore(entry.row, occupant);
    }
    list.hidden = !questions.length;
  };
}
