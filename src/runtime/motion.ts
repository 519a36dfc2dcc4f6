/** Whether the reader has asked for things not to move. Call it from an effect or a handler. */
export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
