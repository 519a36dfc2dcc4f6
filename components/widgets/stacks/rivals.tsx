/** Offers the other likely reading of a capacity. */
export function CapacityRivals(): null {
  return null;
}
