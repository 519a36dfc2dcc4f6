// notebook.js: runs every page of the notebook.
import { FIGURE_PREFIX } from "#runtime/state.ts";
import { TOOLS } from "../../../components/tools/catalogue.ts";
import { FIGURES } from "../../../content/figures.ts";
import { register } from "#frame/register.ts";
import { rememberPageState } from "../page-state.ts";
import { unfoldForPrint } from "../print.ts";
import { showDefinitions } from "../terms.ts";
import { offerThemes } from "../theme.ts";
import "./embed.ts";

register({ ...FIGURES, ...TOOLS }, FIGURE_PREFIX);
rememberPageState();
offerThemes();
showDefinitions();
unfoldForPrint();
document.documentElement.toggleAttribute("data-from-disk", location.protocol === "file:");
