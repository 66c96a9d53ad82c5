/** Bring an explorer to life when it comes near, and keep its picture in step with its controls. */
import { ADDRESS_DELAY_MS, atStart, queryOf, remember, restore } from "./address";
import { readControls, settingsInWords } from "./controls";
import { find, findAll, write } from "./dom";
import { besideScript, lazy, loadOnce } from "./load";
import type { Frame, LiveCharts } from "./program";

async function loadCharts(figure: HTMLElement): Promise<LiveCharts> {
  const runtime = besideScript(`${lazy.runtime}`);
  await Promise.all([loadOnce(runtime), loadOnce(`${figure.dataset.program}`)]);
  const compiled = bayesbook.programs[figure.id];
  if (!compiled || !bayesbook.start) throw new Error(`${figure.id} has no program`);
  return bayesbook.start(compiled);
}

export function setUpExplorer(figure: HTMLElement): void {
  const form = find<HTMLFormElement>(figure, "form.controls");
  const fields = find<HTMLFieldSetElement>(form, "fieldset");
  const [panels, reading] = [find(figure, ".panels"), find(figure, ".reading")];
  const notice = find(figure, ".notice");
  const labLink = figure.querySelector<HTMLAnchorElement>("figcaption .lab-link");
  const controls = readControls(form, changed);
  const still = {
    pictures: [...panels.children],
    reading: reading.textContent,
    link: labLink?.href,
  };
  let charts: Promise<LiveCharts> | undefined;
  let drawing: Promise<void> | undefined;
  let frames: Frame[] | undefined;
  let [behind, addressTimer] = [false, 0];

  function draw(): Promise<void> {
    behind = true;
    drawing ??= catchUp();
    return drawing;
  }

  async function catchUp(): Promise<void> {
    try {
      charts ??= loadCharts(figure);
      // Until the runtime arrives, the picture is of other settings than the controls show.
      if (!figure.dataset.state && !atStart(controls)) figure.dataset.state = "waiting";
      const live = await charts;
      while (behind) {
        behind = false;
        const words = await live.show(controls.map((control) => control.value()));
        frames = words.frames;
        write(reading, words.reading);
        if (labLink && words.link) labLink.href = new URL(words.link, labLink.href).href;
      }
      if (figure.dataset.state !== "live") panels.replaceChildren(...live.pictures);
      bayesbook.live[figure.id] = live;
      figure.dataset.state = "live";
    } catch (error) {
      console.warn(error);
      fallIdle();
    }
    drawing = undefined;
    figure.dispatchEvent(new Event("drawn"));
  }

  function fallIdle(): void {
    restore(figure.id, controls, "");
    panels.replaceChildren(...still.pictures);
    reading.textContent = still.reading;
    labLink?.setAttribute("href", `${still.link}`);
    fields.disabled = true;
    // With nothing in it to focus, a presented form could not be scrolled by keyboard.
    form.tabIndex = 0;
    figure.dataset.state = "idle";
    notice.textContent =
      "The controls are idle because the live chart did not load. Reload the page to try again.";
  }

  function changed(): void {
    notice.textContent = "";
    clearTimeout(addressTimer);
    addressTimer = window.setTimeout(() => remember(figure.id, controls), ADDRESS_DELAY_MS);
    void draw();
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    restore(figure.id, controls, "");
    changed();
  });
  for (const preset of findAll<HTMLAnchorElement>(form, "a.preset")) {
    preset.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey || fields.disabled) return;
      event.preventDefault();
      restore(figure.id, controls, preset.search);
      changed();
    });
  }

  bayesbook.sources[figure.id] = {
    settings(brief) {
      const given = controls.filter((control) => !brief || !atStart([control]));
      return atStart(controls) ? "" : `?${queryOf(figure.id, given)}`;
    },
    inWords: () => settingsInWords(form),
    async now() {
      await (figure.dataset.state ? drawing : draw());
      return figure.dataset.state === "live" ? { frames } : undefined;
    },
  };

  const damaged = restore(figure.id, controls, location.search);
  if (damaged) {
    const part = damaged.slice(0, 80);
    notice.textContent = `This link is damaged at “${part}”, so the figure shows its default settings.`;
  }
  fields.disabled = false;
  if (!atStart(controls)) void draw();
  new IntersectionObserver(
    (entries, observer) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      void draw();
    },
    { rootMargin: "300px" },
  ).observe(figure);
}
