/** Changes to how Vega handles marks, which leave the picture as it is and draw it sooner. */
import { Marks } from "vega-scenegraph";
import * as viewTransforms from "vega-view-transforms";
import { short } from "./dom";

type Item = Record<"x" | "y" | "x2" | "y2" | "width" | "height", number>;
interface Pulse {
  source?: { mark: { marktype: string } }[];
  dataflow: { dirty(item: unknown): void };
}
type Emit = (attribute: string, value: string) => void;

const OUTLINES: Record<string, (item: Item) => string> = {
  rect: ({ x, y, width, height }) =>
    `M${short(x)},${short(y)}h${short(width)}v${short(height)}h${short(-width)}Z`,
  rule: ({ x, y, x2, y2 }) => `M${short(x)},${short(y)}L${short(x2)},${short(y2)}`,
};

for (const [type, outline] of Object.entries(OUTLINES)) {
  Marks[`${type}s`] = {
    type: `${type}s`,
    tag: "path",
    nested: true,
    attr: (emit: Emit, { mark }: { mark: { items: Item[] } }) =>
      emit("d", mark.items.map(outline).join("")),
  };
}

/** The bars or rules of a layer all look alike, so they are one path, as the points of a line are. */
export class mark extends viewTransforms.mark {
  transform(parameters: { markdef: { marktype: string; role: string } }, pulse: unknown): unknown {
    const { markdef } = parameters;
    if (markdef.role === "mark" && markdef.marktype in OUTLINES) markdef.marktype += "s";
    return super.transform(parameters, pulse);
  }
}

/** A panel has a fixed size, so nothing but a group needs to be measured. */
export class bound extends viewTransforms.bound {
  transform(parameters: { mark: { marktype: string } }, pulse: unknown): unknown {
    return parameters.mark.marktype === "group" ? super.transform(parameters, pulse) : pulse;
  }
}

/** Vega would write a path again for each point that it loses, where once is enough. */
export class render extends viewTransforms.render {
  transform(parameters: unknown, pulse: Pulse): unknown {
    const [first] = pulse.source ?? [];
    if (!first || !Marks[first.mark.marktype].nested) return super.transform(parameters, pulse);
    return pulse.dataflow.dirty(first);
  }
}
