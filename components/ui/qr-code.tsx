import type { VNode } from "preact";
import { encode } from "uqr";

/** The most bytes that any QR code holds. */
const CAPACITY = 2953;

/** The most in a code 97 squares wide. Past that, a square on a projector is only a few pixels. */
const EASY = 858;

const bytesOf = (address: string): number => new TextEncoder().encode(address).length;

export function fitsQrCode(address: string): boolean {
  return bytesOf(address) <= CAPACITY;
}

export function isDenseQrCode(address: string): boolean {
  return bytesOf(address) > EASY;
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
