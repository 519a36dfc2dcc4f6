import type { VNode } from "preact";
import { isEvenType, type TypeCount } from "#maths/group/cycle-types.ts";
import { orderOfType } from "#maths/group/images.ts";
import { formatNumber } from "#words/format.ts";
import { t } from "#words/message.ts";

/** Each cycle type with its count, sign and order. */
export function TypeTable({ types }: { types: readonly TypeCount[] }): VNode {
  return (
    <div
      class="scrolls"
      style={{ maxHeight: "16em" }}
      role="group"
      aria-label={t("Cycle types")}
      tabIndex={0}
    >
      <table style={{ width: "100%" }}>
        <thead>
          <tr>
            <th scope="col">{t("Cycles")}</th>
            <th scope="col">{t("Sign")}</th>
            <th scope="col">{t("Order")}</th>
            <th scope="col">{t("How many")}</th>
          </tr>
        </thead>
        <tbody>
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
        </tbody>
      </table>
    </div>
  );
}
