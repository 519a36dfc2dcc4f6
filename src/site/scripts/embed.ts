// embed.js: defines the elements of widgets and figures. Each fetches its own code when it is first used.
import { WIDGETS } from "#widgets/catalogue.ts";
import { register } from "#frame/register.ts";
import { followFrameHeights } from "#runtime/frame-height.ts";
import { EMBED_CHUNK } from "#runtime/embed-chunk.ts";
import { FIGURES_ON_DEMAND } from "../../../content/figures-on-demand.ts";

// A shadow root cannot declare a font, so this one face, under our own name, goes in the host.
if (!document.querySelector("[data-oddswap-font]")) {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = `${oddswapLoader.site}widget-font.css`;
  link.dataset.oddswapFont = "";
  document.head.append(link);
}

register(WIDGETS, "widget");
register(FIGURES_ON_DEMAND, "figure");
followFrameHeights();

export default EMBED_CHUNK;
