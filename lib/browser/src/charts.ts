/** The chart runtime: as much of Vega as the book's charts need. Pages load it on demand. */
import { transforms } from "vega-dataflow";
import * as encoders from "vega-encode";
import { parse } from "vega-parser";
import { renderModule } from "vega-scenegraph";
import * as dataTransforms from "vega-transforms";
import type { Spec, View as TypedView } from "vega-typings";
import { View } from "vega-view";
import * as viewTransforms from "vega-view-transforms";
import { find } from "./dom";
import { LabelRenderer } from "./labels";
import { layer, same } from "./layer";
import * as marks from "./marks";
import * as numerics from "./numerics";
import type { Chart, Frame, LiveCharts, Program } from "./program";

Object.assign(transforms, dataTransforms, viewTransforms, encoders, marks);
renderModule("svg", { ...renderModule("svg"), renderer: LabelRenderer });

/** Vega's types leave out the function that a run calls first. */
interface Prepared {
  runAsync(encode: undefined, first: () => void): Promise<unknown>;
}

function chart(specification: Spec): Chart {
  const container = document.createElement("div");
  const view: TypedView & Prepared = new View(parse(specification), { renderer: "svg", container });
  // The element around the picture describes it, and Vega's own roles have no names.
  find(container, "svg").setAttribute("aria-hidden", "true");
  const updates: Record<string, ReturnType<typeof layer>> = {};
  let size: Frame["size"] | undefined;

  function take(frame: Frame): void {
    if (!same(size, frame.size)) {
      size = frame.size;
      view.height(size[0]).padding({ ...(view.padding() as object), top: size[1] });
    }
    for (const [name, value] of Object.entries(frame.signals)) {
      if (!same(view.signal(name), value)) view.signal(name, value);
    }
    for (const [name, columns] of Object.entries(frame.layers)) {
      updates[name] ??= layer(view, name);
      updates[name](columns);
    }
  }

  return {
    view,
    picture: find(container, "svg"),
    // Vega holds one set of changes at a time, so each frame waits for its own run.
    paint: (frame) => view.runAsync(undefined, () => take(frame)),
  };
}

function start(program: Program): LiveCharts {
  const charts = program.specifications.map(chart);
  return {
    views: charts.map(({ view }) => view),
    pictures: charts.map(({ picture }) => picture),
    async show(settings) {
      const { plots, ...words } = program.compute(numerics, settings);
      await Promise.all(plots.map((frame, index) => charts[index]?.paint(frame)));
      return { ...words, frames: plots };
    },
  };
}

Object.assign(bayesbook, { chart, start, numerics });
