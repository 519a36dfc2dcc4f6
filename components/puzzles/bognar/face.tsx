import type { VNode } from "preact";

interface FaceProps {
  /** Degrees clockwise from upright. */
  angle: number;
  beaming: boolean;
  /** A piece wears its number as a nose. */
  number?: number;
}

export function Face({ angle, beaming, number }: FaceProps): VNode {
  return (
    <g class="bognar-face" transform={`rotate(${angle})`}>
      {beaming ? (
        <path d="M-23-13q6-11 12 0m22 0q6-11 12 0" />
      ) : (
        <path class="bognar-eyes" d="M-17-18v3m34-3v3" />
      )}
      {beaming ? (
        <path class="bognar-grin" d="M-22 11q22 8 44 0c-6 22-38 22-44 0z" />
      ) : (
        <path d="M-22 10c8 19 36 19 44 0" />
      )}
      {number && <text y="8">{number}</text>}
    </g>
  );
}
