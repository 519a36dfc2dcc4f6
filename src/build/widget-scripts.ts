import { globSync, readFileSync } from "node:fs";
import { basename, relative } from "node:path";
import { build, minifySync, type Rolldown } from "vite";
import { fontFace } from "../runtime/font-face.ts";
import { startLoader } from "../runtime/loader.ts";
import { chunkGroups } from "./chunk-groups.ts";
import { compileMessages } from "./messages.ts";

const PAGE_SCRIPTS = "src/site/scripts/*.ts";
/** As entries, jobs keep a chunk of their own, with no page code, for a worker to run. */
const JOBS = "{components,content,src}/**/*.job.ts";
const DRAW = "/components/frame/draw.ts";
const FONT =
  "node_modules/@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2";

type Chunks = ReadonlyMap<string, Rolldown.OutputChunk>;

async function bundle(): Promise<Chunks> {
  const [{ output }] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    plugins: [compileMessages()],
    build: {
      write: false,
      // As a library, so that Vite adds no helpers that expect to be in a module.
      lib: { entry: globSync([PAGE_SCRIPTS, JOBS]).sort(), formats: ["cjs"] },
      target: "es2022",
      // Newer than `target` would imply, so that light-dark() is left alone.
      cssTarget: ["chrome123", "firefox120", "safari17.5"],
      rolldownOptions: {
        preserveEntrySignatures: "allow-extension",
        checks: { pluginTimings: false },
        output: {
          format: "cjs",
          exports: "named",
          esModule: false,
          codeSplitting: chunkGroups(),
          generatedCode: { symbols: false },
          entryFileNames: "[hash].js",
          chunkFileNames: "[hash].js",
        },
      },
    },
  })) as [Rolldown.RolldownOutput];
  return new Map(output.flatMap((file) => (file.type === "chunk" ? [[file.fileName, file]] : [])));
}

function needsOf(id: string, chunks: Chunks, found: Set<string> = new Set()): string[] {
  for (const need of chunks.get(id)!.imports) {
    if (!found.has(need)) needsOf(need, chunks, found.add(need));
  }
  return [...found];
}

/** Stops the build if the groups have tangled the chunks, which would only show in a browser. */
function check(id: string, chunks: Chunks): void {
  const { facadeModuleId, moduleIds } = chunks.get(id)!;
  const needs = needsOf(id, chunks);
  if (needs.includes(id)) {
    throw new Error(`Mend chunk-groups.ts: the chunk of ${moduleIds.join(", ")} needs itself.`);
  }
  const modules = [id, ...needs].flatMap((own) => chunks.get(own)!.moduleIds);
  const view = modules.find((module) =>
    /\.tsx$|[\\/](preact|site)[\\/]/.test(relative("", module)),
  );
  if (facadeModuleId?.endsWith(".job.ts") && view) {
    throw new Error(`${facadeModuleId} would bring ${view} into a worker.`);
  }
}

/** The text of a `Chunk` object, as src/runtime/loader.ts expects it. */
function wrap(id: string, chunks: Chunks): string {
  const { code, dynamicImports } = chunks.get(id)!;
  const needs = JSON.stringify(needsOf(id, chunks));
  const later = JSON.stringify(dynamicImports);
  const body = code.trim();
  const run = `function(require,exports,oddswapLoader){"use strict";${body}\n}`;
  return `{needs:${needs},later:${later},run:${run}}`;
}

/** Escapes all but ASCII, since a host page's encoding decides how a classic script is read. */
function toAscii(code: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return code.replace(/[\u0080-\uffff]/g, escape);
}

/** Every script of the site and the widgets' font, by path from the site's root. */
export async function widgetScripts(): Promise<Map<string, string>> {
  const chunks = await bundle();
  const pageScripts = globSync(PAGE_SCRIPTS).map((path) => `/${path.replaceAll("\\", "/")}`);
  const loader = minifySync("loader.js", String(startLoader)).code;
  const files = new Map<string, string>();
  const [frame] = [...chunks].find(([, { moduleIds }]) =>
    moduleIds.some((id) => id.endsWith(DRAW)),
  )!;

  for (const [id, chunk] of chunks) {
    check(id, chunks);
    const name = JSON.stringify(id);
    const source = pageScripts.find((path) => chunk.facadeModuleId?.endsWith(path));
    if (source) {
      // Our own pages always draw, so they save a round trip. A host may only have frames to resize.
      const firsts = source.endsWith("/embed.ts") ? [id] : [id, frame];
      const ids = new Set(firsts.flatMap((first) => [first, ...needsOf(first, chunks)]));
      const members = [...ids].map((own) => `"${own}":${wrap(own, chunks)}`);
      files.set(`${basename(source, ".ts")}.js`, `(${loader})(${name},{${members}})\n`);
    } else {
      files.set(
        `scripts/${id}`,
        `(globalThis.oddswapChunks??={})[${name}]??=${wrap(id, chunks)}\n`,
      );
    }
  }
  for (const [path, code] of files) files.set(path, toAscii(code));
  return files.set(
    "widget-font.css",
    fontFace(`data:font/woff2;base64,${readFileSync(FONT, "base64")}`),
  );
}
