import { hashOf } from "./files.ts";

const OPENING = /(<template shadowrootmode="open">)((?:<style>.*?<\/style>)+)/gs;
/** Every still starts with the tokens, the base and the frame. */
const COMMON = 3;

/** Moves the styles that all stills share into one file, in place of a copy in each. */
export function withSharedStyles(html: string, files: Map<string, string>): string {
  let path: string | undefined;
  const linked = html.replace(OPENING, (_, template: string, styles: string) => {
    const sheets = styles.slice("<style>".length, -"</style>".length).split("</style><style>");
    const common = sheets.slice(0, COMMON).join("");
    path = `assets/stills.${hashOf(common)}.css`;
    files.set(path, common);
    const own = sheets.slice(COMMON).join("");
    return `${template}<link rel="stylesheet" href="/${path}"><style>${own}</style>`;
  });
  const early = `<link rel="preload" as="style" href="/${path}">`;
  return path ? linked.replace("</title>", `</title>${early}`) : html;
}
