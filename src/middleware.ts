import { defineMiddleware } from "astro:middleware";
import { routesIn } from "./locales/translated-prose.ts";
import { inLanguage, readPath, withLinksIn } from "./locales/page-language.ts";

/** Draws each page under a language's folder in that language. */
export const onRequest = defineMiddleware(({ url }, next) => {
  const { tag, route } = readPath(url.pathname);
  if (!tag) return next();
  const routes = routesIn(tag);
  // Astro writes no file for an empty answer.
  if (!routes.has(route)) return new Response(null, { status: 204 });
  return inLanguage(tag, async () => {
    const response = await next();
    return new Response(withLinksIn(tag, await response.text(), routes), response);
  });
});
