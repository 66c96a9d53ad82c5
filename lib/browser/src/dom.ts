/** The element that the build always writes there. */
export function find<T extends Element = HTMLElement>(root: ParentNode, selector: string): T {
  const element = root.querySelector<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

export function findAll<T extends Element = HTMLElement>(root: ParentNode, selector: string): T[] {
  return [...root.querySelectorAll<T>(selector)];
}

/**
 * Set an element's text, if it differs, so that a screen reader does not repeat it. Keeping the
 * text node spares the browser restyling it.
 */
export function write(element: Element, text: string): void {
  const only = element.childNodes.length === 1 && element.firstChild;
  if (!(only instanceof Text && text)) element.textContent = text;
  else if (only.data !== text) only.data = text;
}

/** A hundredth of a pixel cannot be seen, and short numbers are quick to write and to read. */
export const short = (pixels: number): number => Math.round(100 * pixels) / 100;
