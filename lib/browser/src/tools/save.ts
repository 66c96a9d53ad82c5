/** Save a plot or a table as a file. */
import Papa from "papaparse";

// A spreadsheet would run such a cell as a formula; a negative number is safe.
const FORMULA = /^(?!-[\d.]+(e[-+]?\d+)?$)[-=+@\t\r]/;

function save(download: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveCsv(name: string, rows: unknown[][]): void {
  // Without a byte-order mark, Excel misreads θ.
  const text = `\ufeff${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
  save(name, new Blob([text], { type: "text/csv;charset=utf-8" }));
}

/** Where a figure's panels go on its sheet, as the build lays them out. */
export interface Sheet {
  width: number;
  height: number;
  columns: number;
  places: [x: number, y: number][];
}

/** The pictures on white. They hold their light colours; only the page's style darkens them. */
export function sheetOf(pictures: SVGSVGElement[], layout?: Sheet): string {
  const { width, height } = layout ?? (pictures[0] as SVGSVGElement).viewBox.baseVal;
  const placed = pictures.map((picture, index) => {
    const copy = picture.cloneNode(true) as SVGSVGElement;
    for (const clear of copy.querySelectorAll(":scope > rect")) clear.remove();
    copy.removeAttribute("aria-hidden");
    copy.setAttribute("overflow", "visible");
    const drawing = new XMLSerializer().serializeToString(copy);
    return `<g transform="translate(${layout?.places[index] ?? "0,0"})">${drawing}</g>`;
  });
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const white = '<rect width="100%" height="100%" fill="white"/>';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${white}${placed.join("")}</svg>`;
}

export function saveSvg(name: string, drawing: string): void {
  save(name, new Blob([drawing], { type: "image/svg+xml" }));
}

export async function savePng(name: string, drawing: string, width: number): Promise<void> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
  await image.decode();
  const size = { width, height: Math.round((width * image.height) / image.width) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d")?.drawImage(image, 0, 0, size.width, size.height);
  canvas.toBlob((png) => png && save(name, png));
}
