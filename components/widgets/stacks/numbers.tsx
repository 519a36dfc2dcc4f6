import { Fragment, type VNode } from "preact";
import { formatNumber } from "#words/format.ts";

export function digitCount(value: bigint): number {
  return String(value < 0n ? -value : value).length;
}

/** Every digit, free to wrap after any comma. */
export function Exact({ value }: { value: bigint }): VNode {
  const groups = formatNumber(value).split(/(?<=,)/);
  return (
    <>
      {groups.map((group, index) => (
        <Fragment key={index}>
          {index > 0 && <wbr />}
          {group}
        </Fragment>
      ))}
    </>
  );
}

/** Every digit if there are at most `digits`, and otherwise the first few and a power of ten. */
export function Brief({ value, digits }: { value: bigint; digits: number }): VNode {
  const all = String(value < 0n ? -value : value);
  if (all.length <= digits)
    return digits > 12 ? <Exact value={value} /> : <>{formatNumber(value)}</>;
  return (
    <span class="stacks-brief">
      {`${value < 0n ? "−" : ""}${all[0]}.${all.slice(1, 4)}…×10`}
      <span class="spoken"> to the power </span>
      <sup>{all.length - 1}</sup>
    </span>
  );
}
