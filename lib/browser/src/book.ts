/** The one script that every page loads. */
import { find, findAll } from "./dom";
import { setUpDrawers } from "./drawers";
import { setUpExplorer } from "./explorer";
import { setUpScrolling } from "./scrolling";
import { setUpSelfCheck } from "./self-check";
import { setUpToolbars, useTool } from "./toolbar";

globalThis.bayesbook = { programs: {}, live: {}, sources: {}, useTool };

setUpDrawers();
setUpScrolling();
setUpToolbars();

findAll(document, "figure.explorer").forEach(setUpExplorer);
findAll<HTMLFormElement>(document, "form.self-check").forEach(setUpSelfCheck);

const lab = document.querySelector<HTMLElement>("form.lab");
// Until its scripts arrive, a lab shows the worked example, whatever its link asks for.
if (lab && location.hash.includes("=")) {
  Object.assign(lab.dataset, { state: "loading", linked: "" });
}
addEventListener("load", () => {
  if (!lab || !find<HTMLFieldSetElement>(lab, "fieldset").disabled) return;
  lab.dataset.state = "idle";
  delete lab.dataset.linked;
  find(lab, ".lab-result .notice").textContent =
    "The lab did not load, so it is idle and shows its worked example. Reload the page to try again.";
});

addEventListener("beforeprint", () => {
  const shut = findAll<HTMLDetailsElement>(document, "details:not([open], .code)");
  const setOpen = (open: boolean) => {
    for (const fold of shut) fold.open = open;
  };
  setOpen(true);
  addEventListener("afterprint", () => setOpen(false), { once: true });
});
