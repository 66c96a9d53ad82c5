/** Twins that only the lab's programs call, and that a chapter therefore need not load. */
export { highest_region, summits } from "./level-sets";
export { ndtr, ndtri } from "./normal";
export { count_below, ranked, ratio_reaching, weight_up_to } from "./ordering";
