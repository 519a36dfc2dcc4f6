// notebook.js: runs every page of the notebook.
import { TOOLS } from "../../../components/tools/catalogue.ts";
import { FIGURES } from "../../../content/figures.ts";
import { register } from "#frame/register.ts";
import { rememberPageState } from "../page-state.ts";
import { unfoldForPrint } from "../print.ts";
import { aidReading } from "../reading-aids.ts";
import { showDefinitions } from "../terms.ts";
import { offerThemes } from "../theme.ts";
import "./embed.ts";

// embed.js has defined the figures. Naming them here brings their list of scripts along at once.
register(FIGURES, "figure");
register(TOOLS, "tool");
rememberPageState();
offerThemes();
showDefinitions();
aidReading();
unfoldForPrint();
