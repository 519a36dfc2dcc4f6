/**
 * The address of a file of the site, as the page at `route` should give it to other sites. It is
 * whole if the site's own address is known, and otherwise relative.
 */
export function publicAddress(path: string, route: string, site: string | undefined): string {
  if (!site) return "../".repeat(route.split("/").filter(Boolean).length) + path;
  if (!/^https?:\/\/[^\s/?#]+[^\s?#]*$/.test(site)) {
    throw new Error(`SITE_URL is “${site}”. Give it as https://example.org/oddswap/, or unset it.`);
  }
  return new URL(path, site.replace(/\/*$/, "/")).href;
}
