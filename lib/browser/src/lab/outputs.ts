/** A lab's plots, tables and sentences. Those in view are drawn at once, and the rest soon after. */
import { find, findAll, write } from "../dom";
import type { Chart, Frame } from "../program";
import { fillTable } from "../table";
import { type LabProgram, type Result, type Table, tableRows, withEndsApart } from "./program";

// While a slider moves, what is out of view can wait.
const QUIET_MS = 120;

export interface Outputs {
  /** Show a result, and settle once all that is in view is drawn. */
  show(result: Result): Promise<unknown>;
}

export function setUpOutputs(
  root: HTMLElement,
  program: LabProgram,
  address: (brief?: boolean) => string,
  failed: (error: unknown) => void,
): Outputs {
  const outputs = findAll(root, ".output");
  const [inView, behind] = [new Set<HTMLElement>(), new Set<HTMLElement>()];
  const charts = new Map<HTMLElement, Chart>();
  let result: Result | undefined;
  let timer = 0;

  const of = (output: HTMLElement) => result?.outputs[`${output.dataset.output}`];
  const wanted = (output: HTMLElement) => !output.closest("[hidden], details:not([open])");

  async function draw(output: HTMLElement): Promise<void> {
    if (!behind.has(output) || !wanted(output)) return;
    behind.delete(output);
    const [content, holder] = [of(output)?.content(), find(output, ".holder")];
    if (typeof content === "string") {
      write(holder, content);
    } else if (output.matches(".table")) {
      fillTable(output, tableRows(content as Table, "shown"));
    } else {
      const specification = program.specifications[program.charts[`${output.dataset.output}`] ?? 0];
      const chart = charts.get(output) ?? (bayesbook.chart?.(specification ?? {}) as Chart);
      charts.set(output, chart);
      await chart.paint(content as Frame);
      if (!chart.picture.isConnected) holder.replaceChildren(chart.picture);
    }
  }

  function catchUp(delay: number): void {
    clearTimeout(timer);
    const next = [...behind].find(wanted);
    root.toggleAttribute("data-behind", next !== undefined);
    if (next) timer = window.setTimeout(() => draw(next).then(() => catchUp(0), failed), delay);
  }

  const watcher = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        inView[isIntersecting ? "add" : "delete"](target as HTMLElement);
        if (isIntersecting) draw(target as HTMLElement).catch(failed);
      }
    },
    { rootMargin: "40px" },
  );
  root.addEventListener("toggle", () => catchUp(0), true);
  // Printing opens every section, and waits for no timer.
  addEventListener("beforeprint", () => Promise.all(outputs.map(draw)).catch(failed));

  for (const output of outputs) {
    watcher.observe(output);
    bayesbook.sources[`${output.dataset.output}`] = {
      settings: (brief) => `${address(brief)}show=${output.dataset.output}`,
      async now() {
        await draw(output);
        const content = of(output)?.content();
        if (output.matches(".plot")) return { frames: [content as Frame] };
        return { rows: withEndsApart(tableRows(content as Table, "full")) };
      },
    };
  }

  return {
    show(newest) {
      result = newest;
      for (const output of outputs) {
        const hidden = !of(output)?.shown;
        if (output.hidden !== hidden) output.hidden = hidden;
        behind.add(output);
      }
      const urgent = outputs.filter((one) => inView.has(one) || one.matches(".lab-result *"));
      const drawn = Promise.all(urgent.map(draw));
      catchUp(QUIET_MS);
      return drawn;
    },
  };
}
