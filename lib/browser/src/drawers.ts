/** Furo's menu and table of contents, which a checkbox slides over a narrow screen. */
import { find, findAll } from "./dom";

export function setUpDrawers(): void {
  for (const toggle of findAll<HTMLInputElement>(document, ".sidebar-toggle")) {
    const drawer = find(document, toggle.id === "__toc" ? ".toc-drawer" : ".sidebar-drawer");
    toggle.addEventListener("change", () => {
      // The contents start with a hidden link to the page's top.
      if (toggle.checked) find(drawer, "a:not([href='#'])").focus({ preventScroll: true });
    });
    addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && target === toggle) toggle.click();
      if (key !== "Escape" || !toggle.checked) return;
      toggle.checked = false;
      toggle.focus();
    });
    // An open drawer would cover whatever the reader has moved on to.
    addEventListener("focusin", ({ target }) => {
      if (target !== toggle && !drawer.contains(target as Node)) toggle.checked = false;
    });
    drawer.addEventListener("click", ({ target }) => {
      if ((target as Element).closest("a")) toggle.checked = false;
    });
  }
}
