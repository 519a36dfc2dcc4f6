/** Apart from the search, so that a page can know the limit without fetching it. */
export const DEPTHS_CELL_LIMIT = 10;
