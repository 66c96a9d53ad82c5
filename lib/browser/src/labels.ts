/** A renderer that styles each label once. In the book's charts, only its words and place change. */
import { Marks, SVGRenderer } from "vega-scenegraph";
import { short, write } from "./dom";

interface Item {
  x?: number;
  y?: number;
  text: unknown;
  angle?: number;
  limit?: number;
}

/** How far a label stands from its item's point, and where it was last put. */
type Label = { dx: number; dy: number; x?: number; y?: number };

const labels = new WeakMap<Element, Label>();

/** A browser moves text by its coordinates in half the time that it takes over a transform. */
function withoutTransform(element: Element, { x, y }: Item): Label {
  const [left, top] = `${element.getAttribute("transform")}`.split(/[(,)]/).slice(1);
  element.removeAttribute("transform");
  return { dx: Number(left) - (x || 0), dy: Number(top) - (y || 0) };
}

export class LabelRenderer extends SVGRenderer {
  _update(definition: unknown, element: Element, item: Item): void {
    let label = labels.get(element);
    if (!label) {
      super._update(definition, element, item);
      // Text that is turned, cut short or in several lines is left to Vega.
      if (definition !== Marks.text || item.angle || item.limit || Array.isArray(item.text)) return;
      label = withoutTransform(element, item);
      labels.set(element, label);
    }
    const [x, y] = [short((item.x || 0) + label.dx), short((item.y || 0) + label.dy)];
    if (x !== label.x) element.setAttribute("x", `${x}`);
    if (y !== label.y) element.setAttribute("y", `${y}`);
    [label.x, label.y] = [x, y];
    write(element, `${item.text ?? ""}`.trim());
  }
}
