/** Bring a page of the lab to life: keep its results and its address in step with its form. */
import { ADDRESS_DELAY_MS } from "../address";
import { find, findAll } from "../dom";
import { linkedSettings, readFolds, writeAddress } from "./address";
import type { Entry } from "./field";
import { readForm } from "./form";
import * as labNumerics from "./numerics";
import { setUpOutputs } from "./outputs";
import type { LabProgram, Result } from "./program";
import { store } from "./store";

// A half-typed number is no mistake yet.
const COMPLAINT_DELAY_MS = 600;
const NO_DATA = "A link cannot hold a file or a very long list";
const COUNTS_ONLY =
  `${NO_DATA}, so it carries the counts alone. ` +
  "Reloading this page also leaves you with the counts.";

function setUpLab(root: HTMLElement, program: LabProgram): void {
  const [notice, linkNote] = [find(root, ".lab-result .notice"), find(root, ".link-note")];
  const allOutputs = findAll(root, ".output");
  const helpers = { ...bayesbook.numerics, ...labNumerics, store };
  let result: Result | undefined;
  let [addressTimer, complaintTimer, restoring] = [0, 0, true];
  // The address stays as it came until the reader does something.
  let touched = false;
  let sought: string | undefined;
  const form = readForm(root, changed);
  const folds = readFolds(root);
  const outputs = setUpOutputs(root, program, currentAddress, failed);

  function setState(state: "live" | "waiting"): void {
    if (root.dataset.state !== state) root.dataset.state = state;
  }

  /** This restyles every result, so a slider that only passes a bad value does not ask for it. */
  function setInert(inert: boolean): void {
    for (const output of allOutputs) if (output.inert !== inert) output.inert = inert;
  }

  function failed(error: unknown): void {
    console.error(error);
    setState("waiting");
    setInert(true);
    notice.textContent = "The lab could not compute this. Change an entry, or reload the page.";
  }

  function wait(faults: Map<HTMLElement, string>): void {
    result = undefined;
    setState("waiting");
    complaintTimer = window.setTimeout(() => {
      setInert(true);
      form.complain(faults);
      const [field] = faults.keys();
      const row = field?.closest(".row")?.ariaLabel?.toLowerCase();
      notice.textContent = field?.matches(".data")
        ? "The results wait for your data."
        : `The results wait until you correct the marked entry${row ? ` of ${row}` : ""}.`;
    }, COMPLAINT_DELAY_MS);
  }

  async function update(): Promise<void> {
    clearTimeout(complaintTimer);
    const values = form.values(program.keys);
    const faults = form.faults();
    if (faults.size) return wait(faults);
    result = program.compute(helpers, values);
    const problem = result.problems.find(({ found }) => found());
    if (problem) return wait(faults.set(form.element(problem.key), problem.message()));
    form.complain(faults);
    notice.textContent = "";
    setState("live");
    setInert(false);
    root.removeAttribute("data-unanswered");
    await outputs.show(result);
    if (sought !== undefined) goTo(sought);
  }

  /** Go to the plot or table that a link names. A page that embeds the lab shows that one alone. */
  function goTo(id: string): void {
    sought = undefined;
    const named = findAll(root, ".output:not(.text, [hidden])").find(
      (one) => one.dataset.output === id,
    );
    named?.closest("details")?.setAttribute("open", "");
    if (!new URLSearchParams(location.search).has("embed"))
      named?.scrollIntoView({ block: "center" });
    else if (!root.matches(".presenting")) {
      bayesbook
        .useTool("embed", named ?? find(root, ".lab-lead .output:not([hidden])"))
        .catch(failed);
    }
  }

  /** Write every setting, so that the link keeps its meaning if a later edition starts elsewhere. */
  function remember(): void {
    const { entries, whole } = form.entries();
    const counts = whole ? undefined : result?.counts();
    const instead = Object.entries(counts ? { source: "counts", ...counts } : {});
    const kept = entries.filter(([key]) => !instead.some(([other]) => other === key));
    writeAddress([
      ...instead.map(([key, value]): Entry => [key, `${value}`]),
      ...kept,
      folds.entry(),
    ]);
    linkNote.textContent = whole ? "" : counts ? COUNTS_ONLY : `${NO_DATA}.`;
  }

  /** The settings in the address, ready for one more to be added. */
  function currentAddress(brief = false): string {
    clearTimeout(addressTimer);
    remember();
    const wanted = [...(linkedSettings() ?? [])].filter(
      ([key, setting]) => !brief || (key !== "open" && !form.startsAs(key, setting)),
    );
    return `#${new URLSearchParams(wanted)}${wanted.length ? "&" : ""}`;
  }

  function rememberSoon(): void {
    clearTimeout(addressTimer);
    addressTimer = window.setTimeout(remember, ADDRESS_DELAY_MS);
  }

  function changed(): void {
    if (restoring) return;
    update().catch(failed);
    if (touched) rememberSoon();
  }

  function restore(link: URLSearchParams): void {
    clearTimeout(addressTimer);
    [restoring, touched, linkNote.textContent] = [true, false, ""];
    sought = link.get("show") ?? "";
    const damaged = form.restore(link);
    folds.restore(link);
    // The worked example's words and results would mislead under other inputs.
    for (const mark of ["data-linked", "data-unanswered"])
      root.toggleAttribute(mark, `${link}` !== "");
    restoring = false;
    changed();
    find(root, ".damage").textContent = damaged
      ? `This link is damaged at “${damaged.slice(0, 80)}”, so that setting is left out.`
      : "";
  }

  for (const kind of ["input", "paste", "click"]) {
    root.addEventListener(
      kind,
      ({ target }) => {
        if (kind === "click" && !(target as HTMLElement).closest("button, summary")) return;
        touched = true;
        rememberSoon();
      },
      true,
    );
  }
  root.addEventListener("submit", (event) => event.preventDefault());
  root.addEventListener("reset", (event) => {
    event.preventDefault();
    // A new entry in the history lets the Back button undo the reset.
    remember();
    history.pushState(null, "", location.pathname + location.search);
    restore(new URLSearchParams());
  });
  find(root, ".copy-link").addEventListener("click", async () => {
    currentAddress();
    const copy = async () => navigator.clipboard.writeText(location.href);
    const outcome = await copy().then(
      () => "The link is copied.",
      () => "Copy the link from your browser's address bar.",
    );
    linkNote.textContent = `${outcome} ${linkNote.textContent}`;
  });
  addEventListener("hashchange", () => {
    const link = linkedSettings();
    if (link) restore(link);
    else rememberSoon();
  });

  find<HTMLFieldSetElement>(root, "fieldset").disabled = false;
  restore(linkedSettings() ?? new URLSearchParams());
}

if (bayesbook.lab && bayesbook.chart) setUpLab(find(document, "form.lab"), bayesbook.lab);
