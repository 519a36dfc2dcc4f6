import type { Kind } from "../kind.ts";
import { poseHoles } from "./pose-holes.ts";
import { poseLayers } from "./pose-layers.ts";
import { makers, type LayoutsProblem } from "./problems.ts";

export default {
  makers,
  pose: (problem) => (problem.task === "holes" ? poseHoles(problem) : poseLayers(problem)),
} satisfies Kind<LayoutsProblem>;
