import { gzipSync } from "node:zlib";
import { hashOf } from "./files.ts";

const STYLE = /<style>(.*?)<\/style>/gs;
/** Every still starts with the tokens, the base and the frame. */
const OPENING =
  /(?<=<template shadowrootmode="open"><style>)(.*?)<\/style><style>(.*?)<\/style><style>/gs;
/** Repeats that come to fewer gzipped bytes than this are not worth a request. */
const WORTHWHILE = 3000;

/** Moves the styles that a page's stills repeat into files, which are linked in the same places. */
export function withSharedStyles(page: string, files: Map<string, string>): string {
  const html = page.replace(OPENING, "$1$2");
  const totals = new Map<string, number>();
  for (const [, css] of html.matchAll(STYLE)) {
    const size = gzipSync(css!).length;
    totals.set(css!, (totals.get(css!) ?? -size) + size);
  }

  const early = new Set<string>();
  const linked = html.replace(STYLE, (whole, css: string) => {
    if (totals.get(css)! < WORTHWHILE) return whole;
    const path = `assets/still.${hashOf(css)}.css`;
    files.set(path, css);
    early.add(`<link rel="preload" as="style" href="/${path}">`);
    return `<link rel="stylesheet" href="/${path}">`;
  });
  // Last, so that they do not take the browser's six connections from the scripts.
  return linked.replace("</head>", `${[...early].join("")}</head>`);
}
