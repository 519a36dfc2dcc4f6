// notebook.js: runs every page of the notebook.
import { TOOLS } from "../../../components/tools/catalogue.ts";
import { FIGURES } from "../../../content/figures.ts";
import { register } from "#frame/register.ts";
import { askServer } from "#runtime/rooms.ts";
import { storageOpening } from "#runtime/storage-opening.ts";
import { whenNear } from "#runtime/viewport.ts";
import { fetchAheadWhenIdle } from "../idle.ts";
import { offerLanguages } from "../language-menu.ts";
import { rememberPageState } from "../page-state.ts";
import { unfoldForLinks, unfoldForPrint } from "../unfold.ts";
import { aidReading } from "../reading-aids.ts";
import { offerSearch } from "../search/button.ts";
import { showDefinitions } from "../terms.ts";
import { offerThemes } from "../theme.ts";
import "./embed.ts";

/** A page is built to say how to get a live class. Where there are rooms, it offers one instead. */
function offerRooms(): void {
  const parts = document.querySelectorAll<HTMLElement>("[data-teach-live], [data-no-rooms]");
  if (parts.length === 0) return;
  void askServer(oddswapLoader.site).then((has) => {
    for (const part of parts) part.hidden = Boolean(has) !== "teachLive" in part.dataset;
  });
}

function startPage(): void {
  const footer = document.querySelector("footer.colophon");
  // A live class's pages have none of the notebook around them.
  if (!footer) return fetchAheadWhenIdle();
  rememberPageState();
  const spoken = offerLanguages();
  offerSearch(spoken);
  offerThemes();
  showDefinitions();
  aidReading();
  unfoldForPrint();
  unfoldForLinks();
  fetchAheadWhenIdle();
  offerRooms();
  if (location.protocol !== "file:" && "serviceWorker" in navigator) {
    // Nobody needs the footer's button before they can see it.
    whenNear(footer, () => {
      spoken
        .then(() => import("../offline.ts"))
        .then(({ offerOffline }) => offerOffline())
        .catch(console.warn);
    });
  }
}

// After a redeploy, a newer copy of this script runs too, and takes over only the elements.
const isFirst = !customElements.get("oddswap-figure-story");
// embed.js has defined the figures. Naming them here brings their list of scripts along at once.
register(FIGURES, "figure");
register(TOOLS, "tool");
const opening = storageOpening();
if (isFirst && opening) void opening.then(startPage);
else if (isFirst) startPage();
