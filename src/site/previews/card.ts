import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { EMBLEMS, LABEL_SIZE, type EmblemName } from "../emblems.ts";

export const CARD_SIZE = { width: 1200, height: 630 };

const FONT_FOLDER = "node_modules/@fontsource/source-serif-4/files";
const ALPHABETS = ["latin", "cyrillic"];
const CACHE = ".cache/previews";
/** Pixels to one unit of an emblem. */
const SCALE = 4.7;

/** Satori parses a font once for each list that it is given. */
let fonts: { name: string; data: Buffer }[] | undefined;

interface Box {
  readonly type: string;
  readonly props: object;
}

function box(style: object, children?: string | Box[]): Box {
  return { type: "div", props: { style: { display: "flex", ...style }, children } };
}

function picture(svg: string, side: number): Box {
  return {
    type: "img",
    props: { src: `data:image/svg+xml;base64,${btoa(svg)}`, width: side, height: side },
  };
}

function layOut(title: string, name: EmblemName): Box {
  const { shapes, labels } = EMBLEMS[name];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${shapes}</svg>`;
  const centred = { alignItems: "center", justifyContent: "center" };
  const numbers = labels.map(({ x, y, text, colour }) => {
    const place = { left: x * SCALE - 50, top: y * SCALE - 52, width: 100, height: 100 };
    const type = { color: colour, fontSize: LABEL_SIZE * SCALE };
    return box({ position: "absolute", ...centred, ...place, ...type }, text);
  });
  const page = { boxSizing: "border-box", padding: 80, gap: 50 };
  const longest = Math.max(...title.split(" ").map((word) => word.length));
  const fontSize = title.length > 36 || longest > 11 ? 64 : 80;
  return box({ ...CARD_SIZE, ...page, background: "#faf7f0", color: "#1e1843" }, [
    box({ width: 520, flexDirection: "column", justifyContent: "space-between" }, [
      box({ fontSize, lineHeight: 1.08, letterSpacing: -1, textWrap: "balance" }, title),
      box({ alignItems: "center", gap: 18, fontSize: 42 }, [
        picture(readFileSync("public/icon.svg", "utf8"), 52),
        box({}, "Odd Swap"),
      ]),
    ]),
    box({ position: "relative" }, [picture(svg, 100 * SCALE), ...numbers]),
  ]);
}

/** The PNG that previews a link. It is drawn only when its layout is new. */
export async function drawCard(title: string, emblem: EmblemName): Promise<Buffer> {
  const layout = layOut(title, emblem);
  const kept = `${CACHE}/${createHash("sha256").update(JSON.stringify(layout)).digest("hex")}.png`;
  if (!existsSync(kept)) {
    const [{ default: satori }, { Resvg }] = await Promise.all([
      import("satori"),
      import("@resvg/resvg-js"),
    ]);
    fonts ??= ALPHABETS.map((name) => ({
      name,
      data: readFileSync(`${FONT_FOLDER}/source-serif-4-${name}-600-normal.woff`),
    }));
    const svg = await satori(layout as Parameters<typeof satori>[0], { ...CARD_SIZE, fonts });
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(kept, new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng());
  }
  return readFileSync(kept);
}
