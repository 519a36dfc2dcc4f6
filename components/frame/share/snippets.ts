import { editionOf, routeOfEdition } from "#lessons/editions.ts";
import type { State } from "#runtime/definition.ts";
import { pageLink, toolLink, widgetLink, withLanguage, writeQuery } from "#runtime/links.ts";
import { ELEMENT_PREFIX, filterState } from "#runtime/state.ts";
import { currentLanguage } from "#words/language.ts";
import { t } from "#words/message.ts";

/** Room for a verdict to grow, or for a narrower column than the teacher's. */
const SPARE_HEIGHT = 60;

/** A widget in a state, and where its site is served. */
export interface Shared {
  readonly site: string;
  readonly name: string;
  readonly title: string;
  readonly state: State;
}

/** Line ends and tabs are escaped too: editors rewrite them, and in a board they mean something. */
export function escapeHtml(text: string): string {
  const named: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
  return text.replace(/[&<>"'\t\r\n]/g, (mark) => named[mark] ?? `&#${mark.charCodeAt(0)};`);
}

/** A ready-made lesson has a short address. */
export function linkTo({ site, name, state }: Shared): string {
  const edition = name === "lesson" && editionOf(state.source ?? "", currentLanguage().translate);
  if (!edition) return widgetLink(site, name, state);
  const rest = filterState(state, (key) => key !== "source");
  return pageLink(site, routeOfEdition(edition)) + writeQuery(withLanguage(rest));
}

/** A lesson with its notes and key. They ride in the fragment, which no server is sent. */
export function teachersLink(site: string, source: string, view: "deck" | "page"): string {
  return `${pageLink(site, "embed/lesson/")}#?${new URLSearchParams(withLanguage({ source, view }))}`;
}

/** Opens the composer with this widget added to the lesson. */
export function composerLink(site: string, name: string, state: State): string {
  const settings = new URLSearchParams(filterState(state, (key) => key !== "lang")).toString();
  return toolLink(site, "compose/", { add: name, settings });
}

function anchor(shared: Shared): string {
  const words = t("Open “{title}” on its own page", { title: shared.title });
  return `<a href="${escapeHtml(linkTo(shared))}">${escapeHtml(words)}</a>`;
}

export function elementMarkup({ name, state }: Omit<Shared, "site">, inside: string = ""): string {
  const attributes = Object.entries(withLanguage(state)).map(
    ([key, text]) => ` ${key}="${escapeHtml(text)}"`,
  );
  return `<${ELEMENT_PREFIX}${name}${attributes.join("")}>${inside}</${ELEMENT_PREFIX}${name}>`;
}

/** How tall a widget is, in pixels: as it stands, and on a phone. */
export interface Heights {
  readonly usual: number;
  readonly narrow: number;
}

/**
 * A frame cannot size itself, so its style picks a height by the screen's width. The link beneath
 * survives hosts that strip frames.
 */
export function iframeSnippet(shared: Shared, heights: Heights): string {
  const [usual, narrow] = [heights.usual, Math.max(heights.usual, heights.narrow)].map(
    (height) => Math.ceil((height + SPARE_HEIGHT) / 20) * 20,
  );
  const source = `src="${escapeHtml(linkTo(shared))}" title="${escapeHtml(shared.title)}"`;
  const shape = `width="100%" height="${usual}" style="border:0;height:clamp(${usual}px,(700px - 100vw)*999,${narrow}px)"`;
  return `<iframe ${source} ${shape} allow="fullscreen; clipboard-write"></iframe>\n<p>${anchor(shared)}</p>`;
}

/** The link inside shows only on hosts that strip scripts. */
export function scriptSnippet(shared: Shared): string {
  const script = `<script src="${escapeHtml(shared.site)}embed.js" defer></script>`;
  return `${script}\n${elementMarkup(shared, anchor(shared))}`;
}
