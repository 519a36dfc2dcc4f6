import type { VNode } from "preact";
import { isEvenType, type TypeCount } from "#maths/group/cycle-types.ts";
import { orderOfType } from "#maths/group/images.ts";
import { formatNumber } from "#words/format.ts";
import { t } from "#words/message.ts";
import { Listing } from "./listing.tsx";

/** Each cycle type with its count, sign and order. */
export function TypeTable({ types }: { types: readonly TypeCount[] }): VNode {
  return (
    <Listing label={t("Cycle types")} heads={[t("Cycles"), t("Sign"), t("Order"), t("How many")]}>
      {types.map(({ lengths, count }) => (
        <tr key={lengths.join()}>
          <th scope="row">{lengths.join(" + ") || t("none")}</th>
          <td style={{ whiteSpace: "nowrap" }} class={isEvenType(lengths) ? "even" : "odd"}>
            {isEvenType(lengths) ? t("+1, even") : t("−1, odd")}
          </td>
          <td>{formatNumber(orderOfType(lengths))}</td>
          <td>{formatNumber(count)}</td>
        </tr>
      ))}
    </Listing>
  );
}
