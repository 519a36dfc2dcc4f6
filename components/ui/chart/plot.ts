// Only what charts use, so that the rest of Plot is never downloaded.
export {
  areaY,
  barY,
  dot,
  gridY,
  lineY,
  plot,
  rect,
  rectY,
  ruleX,
  ruleY,
  text,
} from "@observablehq/plot";
