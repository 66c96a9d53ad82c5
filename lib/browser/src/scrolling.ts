/** A keyboard can scroll only what it can reach; what fits needs no stop on the way. */
import { findAll } from "./dom";

export function setUpScrolling(): void {
  for (const region of findAll(document, ".formula, .table-wrapper, pre")) {
    const observer = new ResizeObserver(() => {
      const wide = region.scrollWidth > region.clientWidth + 1;
      const tall = region.scrollHeight > region.clientHeight + 1 && !region.matches(".formula");
      if (wide || tall) region.tabIndex = 0;
      else region.removeAttribute("tabindex");
    });
    // New rows, or a font that arrives late, change the content and leave its frame as it was.
    for (const box of [region, ...findAll(region, "table, .katex-base")]) observer.observe(box);
  }
}
