import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Cycle } from "#maths/permutation/permutation.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import css from "./brackets.css?inline";
import { cycleStyle } from "./colours.ts";

export interface BracketsProps {
  readonly cycles: readonly Cycle[];
  /** The last bracket is still being written. */
  readonly open?: boolean;
  /** How many brackets, from the first, have their switches written underneath. */
  readonly counted?: number;
  readonly lit?: readonly number[];
  /** Makes the numbers respond to hover and focus. */
  readonly onPoint?: (point: number | undefined) => void;
  /** Gives each closed bracket a button that moves its first number to the end. */
  readonly onRotate?: (index: number) => void;
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** More numbers than this are written as plain text, which a slow device can keep up with. */
const MOST_BUTTONS = 100;

/** A cycle as one run of text, parted only round the number that is lit. */
function drawPlainly(cycle: Cycle, lit: readonly number[] = []): JSX.Element {
  const at = cycle.findIndex((point) => lit.includes(point));
  if (at < 0) return <span class="bracket-run">{cycle.join(" ")}</span>;
  return (
    <span class="bracket-run">
      {cycle.slice(0, at).join(" ")} <mark>{cycle[at]}</mark> {cycle.slice(at + 1).join(" ")}
    </span>
  );
}

/** Arrow keys go from button to button, so that many numbers are still one tab stop. */
function moveFocus(event: JSX.TargetedKeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (!step) return;
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
  event.preventDefault();
  event.stopPropagation();
}

/** Cycles in brackets, each in its own colour. */
export function Brackets(props: BracketsProps): JSX.Element {
  const { cycles, open, counted = 0, lit, onRotate } = props;
  const isPlain = cycles.flat().length > MOST_BUTTONS;
  const onPoint = isPlain ? undefined : props.onPoint;
  useStyles(css);
  const [entered, setEntered] = useState(false);
  const firstStop = entered ? undefined : cycles[0]?.[0];

  const drawPoint = (point: number): JSX.Element => {
    const shared = { class: "bracket-point", "data-lit": lit?.includes(point) || undefined };
    if (!onPoint) return <span {...shared}>{point} </span>;
    const [enter, leave] = [() => onPoint(point), () => onPoint(undefined)];
    return (
      <button
        type="button"
        {...shared}
        tabIndex={point === firstStop ? 0 : -1}
        onPointerEnter={enter}
        onPointerLeave={leave}
        onClick={enter}
        onFocus={enter}
        onBlur={leave}
      >
        {point}
      </button>
    );
  };

  return (
    <div
      class="brackets"
      role={onPoint ? "toolbar" : "group"}
      aria-label={t("Cycles")}
      onKeyDown={moveFocus}
      onFocusIn={(event) => setEntered((event.target as HTMLElement).tabIndex < 0)}
      onFocusOut={() => setEntered(false)}
    >
      {cycles.length === 0 && <span class="bracket-points">( )</span>}
      {cycles.map((cycle, index) => {
        const closed = !open || index < cycles.length - 1;
        return (
          <span
            class="bracket"
            role="group"
            aria-label={t("Cycle {number}", { number: index + 1 })}
            style={cycleStyle(index)}
          >
            <span class="bracket-points" data-closed={closed || undefined}>
              {isPlain ? drawPlainly(cycle, lit) : cycle.map(drawPoint)}
            </span>
            <span class="bracket-foot">
              {index < counted &&
                t("{count, plural, one {# switch} other {# switches}}", {
                  count: cycle.length - 1,
                })}
              {onRotate && closed && (
                <button
                  type="button"
                  class="bracket-rotate"
                  tabIndex={onPoint ? -1 : 0}
                  title={t("Rotate this bracket")}
                  aria-label={t("Rotate cycle {number}", { number: index + 1 })}
                  onClick={() => onRotate(index)}
                >
                  <svg viewBox="0 0 16 16" aria-hidden="true">
                    <path d="M13.2 9.5a5.4 5.4 0 1 1-1-5M13 1.5V5H9.5" />
                  </svg>
                </button>
              )}
            </span>
          </span>
        );
      })}
    </div>
  );
}
