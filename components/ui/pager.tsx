import type { VNode } from "preact";
import { Button } from "./button.tsx";

interface PagerProps {
  /** From 1. */
  at: number;
  count: number;
  go(to: number): void;
  labels: readonly [back: string, next: string];
  /** The buttons' `data-step`. By default a clicker turns the page when nothing on it has a step left. */
  clicker?: readonly [back?: string, next?: string];
}

/** The two arrows that turn a run of steps, questions or slides. */
export function Pager(props: PagerProps): VNode {
  const { at, count, go, labels, clicker = ["back-last", "next-last"] } = props;
  return (
    <>
      <Button
        icon="back"
        label={labels[0]}
        data-step={clicker[0]}
        disabled={at === 1}
        onClick={() => go(at - 1)}
      />
      <Button
        icon="next"
        label={labels[1]}
        data-step={clicker[1]}
        disabled={at === count}
        onClick={() => go(at + 1)}
      />
    </>
  );
}
