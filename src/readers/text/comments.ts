/** To the end of the line. `#` and `//` also mark cells and rows, so a comment needs a word. */
const HASHED = /(?<![\\#%\p{L}])(?:#+(?![A-Z/0]+[!?]|N\/A)|%+)[^\n#%/]*?\p{L}{2}.*/u;
const SLASHED = /(?<![:/])\/\/ *(?:\d+ )?\p{L}{2}(?:(?!\/\/).)*$/u;
const ENCLOSED = /[/(]\* *\p{L}{2}[^*]{0,300}\*[/)]/u;
const COMMENT = new RegExp(`${ENCLOSED.source}|${HASHED.source}|${SLASHED.source}`, "gmu");

/** Parts a text from its comments, as programs, data files and LaTeX write them. */
export function splitComments(typed: string): { text: string; comments: string[] } {
  const comments: string[] = [];
  const text = typed.replace(COMMENT, (comment) => (comments.push(comment), ""));
  return { text, comments };
}
