import type { Plugin } from "postcss";
import { Features } from "lightningcss";
import type { UserConfig } from "vite";
import { FLOOR } from "../site/floor.ts";
import { tooNewInStyles } from "./floor-check.ts";

const TARGET = Object.entries(FLOOR).map(([name, from]) => name.replace("safari_", "") + from);

const COLOUR = String.raw`((?:[^(),]|\([^()]*\))+)`;
const LIGHT_DARK = new RegExp(String.raw`light-dark\(${COLOUR},${COLOUR}\)`, "g");
const FALLBACKS = {
  // `--dark` is 0% or 100%: see tokens.css.
  "not (color: light-dark(red, red))": "color-mix(in srgb, $2 var(--dark), $1)",
};
/** Below the floor no script runs, but the pages can still be read, in the light theme. */
const PAGE_FALLBACKS = { ...FALLBACKS, "not (color: color-mix(in srgb, red, red))": "$1" };

/**
 * Refuses styles that the floor lacks, and gives light-dark() fallbacks. Lightning CSS lowers that
 * too, but not where `color-scheme` comes from a variable.
 */
function stylesForTheFloor(fallbacks: Record<string, string>): Plugin {
  return {
    postcssPlugin: "styles-for-the-floor",
    OnceExit(root, { atRule }) {
      const tooNew = tooNewInStyles(root);
      if (tooNew.length > 0) throw root.error(`Not every browser of the floor has ${tooNew}.`);
      root.walkRules((rule) => {
        const themed = rule.nodes
          .filter((node) => node.type === "decl")
          .filter(({ value }) => value.includes("light-dark("));
        if (themed.length === 0) return;
        // A mixed token is fixed where it is declared, so a board declares them all again.
        const selector = rule.selector.replace(":root,", ":root,.board-floor,");
        rule.after(
          Object.entries(fallbacks).map(([params, form]) => {
            const nodes = themed.map((own) =>
              own.clone({ value: own.value.replace(LIGHT_DARK, form) }),
            );
            return atRule({ name: "supports", params }).append(rule.clone({ selector, nodes }));
          }),
        );
      });
    },
  };
}

/** Vite's settings for writing scripts and styles that the floor can run. */
export function forTheFloor(output: "pages" | "scripts"): Pick<UserConfig, "build" | "css"> {
  return {
    build: { target: TARGET, cssTarget: TARGET },
    css: {
      postcss: { plugins: [stylesForTheFloor(output === "pages" ? PAGE_FALLBACKS : FALLBACKS)] },
      lightningcss: { exclude: Features.LightDark },
    },
  };
}

/**
 * Opens each page script, in syntax that any browser reads. Below the floor it says so beside each
 * widget's still or fallback link, and is false. Our own translated pages supply the words.
 */
export const GUARD = `(function(){try{new CSSStyleSheet().replaceSync("");if([].toSorted&&CSS.supports("color","color-mix(in srgb,red,red)"))return true}catch(e){}
function tell(){var all=document.querySelectorAll("*");function say(before){var p=document.createElement("p");p.className="oddswap-too-old";p.textContent=document.documentElement.dataset.tooOld||"This browser is too old for the moving figures. They need Safari ${FLOOR.safari}, Chrome ${FLOOR.chrome} or Firefox ${FLOOR.firefox}.";before.parentNode.insertBefore(p,before)}
for(var i=0;i<all.length;i++)if(/^oddswap-/.test(all[i].localName)||all[i].matches("main[data-widget]"))say(all[i])}
document.readyState==="loading"?document.addEventListener("DOMContentLoaded",tell):tell()})()`;
