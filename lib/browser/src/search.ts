/** Fit the summaries under Sphinx's search results to the book. */
import { findAll } from "./dom";

declare const DOCUMENTATION_OPTIONS: { SHOW_SEARCH_SUMMARY: boolean };
declare const Search: { htmlToText(html: string, anchor: string): string };

// A formula stands on its page three times: as TeX, as MathML and as it is drawn.
const NOT_PROSE = "annotation, .katex-html, .no-search, .stage, .panels, details.code, pre";

// Sphinx fetches each hit's page for its summary, which a page opened from disk may not do.
if (location.protocol === "file:") DOCUMENTATION_OPTIONS.SHOW_SEARCH_SUMMARY = false;

const { htmlToText } = Search;
Search.htmlToText = (html, anchor) => {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const part of findAll(page, NOT_PROSE)) part.remove();
  return htmlToText(page.body.innerHTML, anchor);
};
