// packer.js: lets the `oddswap lesson` command make its files with the composer's own code.
import "./embed.ts";

declare global {
  var oddswapPacker: Promise<unknown>;
}

globalThis.oddswapPacker = import("../../../components/tools/composer/offline.ts");
