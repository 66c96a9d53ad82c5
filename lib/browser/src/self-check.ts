/** Mark an answer against the values that the build computed, and explain a known mistake. */
import { find, findAll } from "./dom";
import { readings } from "./typed-number";

/** The response that the build wrote for this answer; text if the answer cannot be marked. */
function respond(form: HTMLFormElement): HTMLElement | string | undefined {
  const answer = `${new FormData(form).get("answer") ?? ""}`;
  const responses = findAll(form, ".responses > .response");
  if (form.querySelector("[type=radio]")) {
    return answer ? responses[+answer] : "Choose an answer first.";
  }
  const values = readings(answer);
  if (!values.length) {
    const problem = answer.trim() ? `“${answer}” is not a number.` : "The box is empty.";
    return `${problem} Type a number such as 0.25, 1/4 or 25%.`;
  }
  return responses.find(({ dataset: { low = "", high = "" } }) =>
    values.some((value) => value >= +low && value <= +high),
  );
}

export function setUpSelfCheck(form: HTMLFormElement): void {
  const verdict = find(form, ".verdict");
  find<HTMLFieldSetElement>(form, "fieldset").disabled = false;
  form.addEventListener("input", () => {
    verdict.replaceChildren();
    delete form.dataset.mark;
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const response = respond(form);
    if (typeof response === "string") {
      verdict.textContent = response;
      return;
    }
    const right = response !== undefined && "right" in response.dataset;
    form.dataset.mark = right ? "right" : "wrong";
    const mark = document.createElement("strong");
    mark.textContent = right ? "✓ Correct. " : "✗ Not yet. ";
    verdict.replaceChildren(mark, response?.cloneNode(true) ?? "Try again, or open the hint.");
  });
}
