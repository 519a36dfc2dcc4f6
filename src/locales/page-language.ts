import { AsyncLocalStorage } from "node:async_hooks";
import { askForLanguage, ENGLISH } from "#words/language.ts";
import type { Language } from "#words/language.ts";
import { catalogueTags, languageOf } from "./catalogues.ts";
import { routesIn } from "./translated-prose.ts";

const spoken = new AsyncLocalStorage<Language>();
askForLanguage(() => spoken.getStore());

/** Runs `work`, and all that it awaits, in a language. With no tag, in English. */
export function inLanguage<Value>(tag: string | undefined, work: () => Value): Value {
  return spoken.run(tag ? languageOf(tag) : ENGLISH, work);
}

/** Parts `/es/glossary/` into its language and the route that it shares with the English. */
export function readPath(pathname: string): { tag?: string; route: string } {
  const parts = pathname.split("/").filter((part) => part && part !== "index.html");
  const tag = catalogueTags().includes(parts[0]!) ? parts.shift() : undefined;
  return { tag, route: parts.map((part) => `${part}/`).join("") };
}

/** A page as the readers of one language find it. */
export interface Edition {
  readonly tag?: string;
  readonly href: string;
  readonly isTranslated: boolean;
}

export function editionsOf(route: string): Edition[] {
  const others = catalogueTags().map((tag) => {
    const isTranslated = routesIn(tag).has(route);
    return { tag, isTranslated, href: isTranslated ? `/${tag}/${route}` : `/${route}?lang=${tag}` };
  });
  return [{ href: `/${route}`, isTranslated: true }, ...others];
}

/** Points a page's links at its language's pages, and has any other page told the language. */
export function withLinksIn(tag: string, html: string, routes: ReadonlySet<string>): string {
  const link =
    /(<a\b(?![^<>]*\shreflang=)[^<>]*?\shref=")\/((?:[\w-]+\/)*)(index\.html)?([?#][^"]*)?"/g;
  return html.replace(link, (whole, opening, route, file = "", rest: string = "") => {
    if (routes.has(route)) return `${opening}/${tag}/${route}${file}${rest}"`;
    if (/[?&;]lang=/.test(rest) || readPath(route).tag) return whole;
    const [, query, hash] = /^(#\?.*|\?.*?)?((?<!&)#.*)?$/.exec(rest)!;
    return `${opening}/${route}${file}${query ? `${query}&amp;` : "?"}lang=${tag}${hash ?? ""}"`;
  });
}
