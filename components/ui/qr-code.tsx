import type { VNode } from "preact";
import { encode } from "uqr";

/** The most bytes that any QR code holds. */
const CAPACITY = 2953;

export function fitsQrCode(address: string): boolean {
  return new TextEncoder().encode(address).length <= CAPACITY;
}

/** Black on white in either theme, with the quiet border that scanners need. */
export function QrCode({ address, label }: { address: string; label: string }): VNode {
  const { data, size } = encode(address, { ecc: "L", boostEcc: true, border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
