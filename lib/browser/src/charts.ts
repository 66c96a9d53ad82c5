/** The chart runtime: as much of Vega as the book's charts need. Pages load it on demand. */
import { transforms } from "vega-dataflow";
import * as encoders from "vega-encode";
import { parse } from "vega-parser";
import * as dataTransforms from "vega-transforms";
import type { Spec, View as TypedView } from "vega-typings";
import { View } from "vega-view";
import * as viewTransforms from "vega-view-transforms";
import { find } from "./dom";
import * as numerics from "./numerics";
import type { Chart, LiveCharts, Program } from "./program";
import { rows } from "./rows";

Object.assign(transforms, dataTransforms, viewTransforms, encoders);

function chart(specification: Spec): Chart {
  const container = document.createElement("div");
  const view: TypedView = new View(parse(specification), { renderer: "svg", container });
  // The element around the picture describes it, and Vega's own roles have no names.
  find(container, "svg").setAttribute("aria-hidden", "true");
  const shown = new Map<string, string>();
  const changed = (name: string, value: unknown): boolean => {
    const before = shown.get(name);
    return shown.set(name, JSON.stringify(value)).get(name) !== before;
  };
  return {
    view,
    picture: find(container, "svg"),
    paint({ signals, layers, size: [height, top] }) {
      if (changed("size", [height, top])) {
        view.height(height).padding({ ...(view.padding() as object), top });
      }
      for (const [name, value] of Object.entries(signals)) {
        if (changed(name, value)) view.signal(name, value);
      }
      for (const [name, columns] of Object.entries(layers)) {
        if (changed(name, columns)) view.data(name, rows(columns));
      }
      return view.runAsync();
    },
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
