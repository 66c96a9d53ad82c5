/** What the build writes for each explorer, and what the chart runtime offers the page. */
import type { Spec, View } from "vega-typings";
import type { LabProgram } from "./lab/program";
import type * as numerics from "./numerics";
import type { Card } from "./tools/card";

export type Columns = Record<string, unknown>;

export type Value = number | number[];

export interface Frame {
  signals: Record<string, unknown>;
  layers: Record<string, Columns>;
  /** Data that are not drawn, which only a download has to compute. */
  records(): Record<string, Columns>;
  size: [height: number, top: number];
}

export interface Chart {
  view: View;
  picture: SVGSVGElement;
  paint(frame: Frame): Promise<unknown>;
}

export interface Words {
  reading: string;
  /** The address of the same analysis in the lab, if there is one. */
  link: string;
}

export interface Program {
  specifications: Spec[];
  compute(helpers: typeof numerics, settings: Value[]): { plots: Frame[] } & Words;
}

export interface LiveCharts {
  views: View[];
  pictures: SVGSVGElement[];
  /** Recompute and redraw; gives the words that go with the pictures. */
  show(settings: Value[]): Promise<Words & { frames: Frame[] }>;
}

/** A figure or table that the reader can change, as the toolbar sees it. */
export interface Source {
  /**
   * What its address must end in to show it as it is; nothing at an explorer's start. A `brief`
   * ending leaves out what is as it starts, and so holds only for this version of the book.
   */
  settings(brief?: boolean): string;
  inWords?(): string;
  /** Its data once it is drawn; nothing if it cannot be. */
  now(): Promise<{ frames?: Frame[]; rows?: string[][] } | undefined>;
}

declare global {
  // Classic scripts share these, because a page opened from disk cannot import modules.
  var bayesbook: {
    programs: Record<string, Program>;
    live: Record<string, LiveCharts>;
    numerics?: typeof numerics;
    sources: Record<string, Source>;
    cards?: Record<string, Card>;
    useTool: (tool: string, within: Element) => Promise<void>;
    tools?: (tool: string, subject: HTMLElement) => Promise<void>;
    lab?: LabProgram;
    chart?: (specification: Spec) => Chart;
    start?: (program: Program) => LiveCharts;
  };
}
