/** A figure's card of downloads and citations, kept in step with the figure's settings. */
import { find, findAll } from "../dom";
import type { Guide } from "./plotted";
import { plottedRows } from "./plotted";
import { type Sheet, saveCsv, savePng, saveSvg, sheetOf } from "./save";

export interface Card {
  book: string;
  name: string;
  file: string;
  markup: string;
  /** The site's published address, if the build knew it, and the figure's page within the site. */
  site: string;
  path: string;
  pngWidth: number;
  sheet?: Sheet;
  guides?: Guide[];
}

const root = new URL("..", (document.currentScript as HTMLScriptElement).src);

const idOf = (subject: HTMLElement): string => subject.id || `${subject.dataset.output}`;
export const cardOf = (subject: HTMLElement): Card => bayesbook.cards?.[idOf(subject)] as Card;
const sourceOf = (subject: HTMLElement) => bayesbook.sources[idOf(subject)];

export function addressOf(subject: HTMLElement, purpose = ""): string {
  const { site, path } = cardOf(subject);
  const address = new URL(
    path + (sourceOf(subject)?.settings(purpose === "slide") ?? ""),
    site || root,
  );
  if (purpose === "embedding") address.search += `${address.search && "&"}embed`;
  return address.href;
}

/** The data as they are now; nothing for a figure that never changes. */
export async function rowsOf(subject: HTMLElement): Promise<unknown[][] | undefined> {
  const now = await sourceOf(subject)?.now();
  return now?.rows ?? (now?.frames && plottedRows(cardOf(subject).guides ?? [], now.frames));
}

export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

async function download(subject: HTMLElement, format: string): Promise<void> {
  const { file, sheet, pngWidth } = cardOf(subject);
  const [name, rows] = [`${file}.${format}`, await rowsOf(subject)];
  if (!rows) throw new Error("The live chart did not load. Reload the page to try again.");
  if (format === "csv") return saveCsv(name, rows);
  const drawing = sheetOf(findAll<SVGSVGElement>(subject, ".panels > svg"), sheet);
  await (format === "svg" ? saveSvg(name, drawing) : savePng(name, drawing, pngWidth));
}

/** Wire the card in `holder`, and give the function that brings its words up to date. */
export function setUpCard(holder: HTMLElement, subject: HTMLElement): () => void {
  const outcome = find(holder, ".outcome");
  const changed = () => Boolean(sourceOf(subject)?.settings());
  const links = findAll<HTMLAnchorElement>(holder, "a[data-format]");
  for (const link of links) {
    const format = `${link.dataset.format}`;
    link.href = new URL(`${link.getAttribute("href")}`, new URL("figures/", root)).href;
    // From disk a browser opens such a file, and that must not replace the page.
    if (location.protocol === "file:") link.target = "_blank";
    link.addEventListener("click", (event) => {
      if (!changed() || format === "pdf") return;
      event.preventDefault();
      download(subject, format).catch((error) => {
        outcome.textContent = error.message;
      });
    });
  }
  for (const box of findAll(holder, ".copyable")) {
    const [button, words] = [find(box, "button"), find(box, "pre")];
    button.addEventListener("click", async () => {
      const copied = await copy(`${words.textContent}`);
      if (!copied) getSelection()?.selectAllChildren(words);
      for (const other of findAll(holder, ".copyable button")) other.textContent = "Copy";
      button.textContent = copied ? "Copied" : "Copy";
      outcome.textContent = copied ? "Copied." : "The text is selected, for you to copy.";
    });
  }
  return () => {
    for (const place of findAll(holder, ".address")) {
      const [purpose, address] = [place.dataset.for, addressOf(subject, place.dataset.for)];
      place.textContent = purpose === "embedding" ? address.replaceAll("&", "&amp;") : address;
    }
    const settings = sourceOf(subject)?.inWords?.() ?? "";
    find(holder, ".settings").hidden = !settings;
    find(holder, ".settings pre").textContent = settings;
    // A caption describes the starting settings, and the licence asks that changes be stated.
    const adapted = changed() && subject.matches("figure");
    find(holder, ".if-changed").hidden = !adapted;
    for (const mark of findAll(holder, ".adapted"))
      mark.textContent = adapted ? "Settings changed. " : "";
  };
}
