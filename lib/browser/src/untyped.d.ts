// Vega types only its umbrella package, which holds far more than the book needs.
declare module "vega-dataflow";
declare module "vega-encode";
declare module "vega-parser";
declare module "vega-scenegraph";
declare module "vega-transforms";
declare module "vega-view";
declare module "vega-view-transforms";
