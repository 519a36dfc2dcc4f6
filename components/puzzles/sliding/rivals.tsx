/** Offers the other likely readings of a sliding puzzle's attributes. */
export function BoardRivals(): null {
  return null;
}
