import { Fragment, type VNode } from "preact";
import { formatNumber } from "#words/format.ts";
import { t } from "#words/message.ts";

export function digitCount(value: bigint): number {
  return String(value < 0n ? -value : value).length;
}

/** Every digit, free to wrap after any group. */
export function Exact({ value }: { value: bigint }): VNode {
  const groups = formatNumber(value).match(/\D?\d+\D?/g)!;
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
  const first = Number(all.slice(0, 4)) / (value < 0n ? -1000 : 1000);
  const lead = formatNumber(first, { minimumFractionDigits: 3 });
  const power = all.length - 1;
  // A label costs far less to lay out than hidden text, and a grid holds hundreds of these.
  return (
    <span
      class="stacks-brief"
      role="img"
      aria-label={t("about {lead} times 10 to the power {power}", { lead, power })}
    >
      {`${lead}…×10`}
      <sup>{power}</sup>
    </span>
  );
}
