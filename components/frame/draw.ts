import { drawWith } from "#runtime/mount.ts";
import { Frame } from "./frame.tsx";

export const draw = drawWith(Frame);
