/** The oldest browsers that everything works in, by their names in MDN's data. */
export const FLOOR = { chrome: 111, firefox: 115, safari: 16.4, safari_ios: 16.4 } as const;
