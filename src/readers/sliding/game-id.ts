/** A game ID from Simon Tatham's Fifteen, alone or in its address. It gives the width first. */
export const GAME_ID = /^\s*(?:http\S+#|game id: *)?(\d+)x(\d+):(\d+(?:,\d+)+)\s*$/im;
