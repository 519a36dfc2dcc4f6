import type { JSX, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import {
  type Box,
  CAPACITY,
  COLUMNS,
  formatBox,
  legalMoves,
  type Move,
  neighbours,
  play,
  topOf,
} from "#maths/jushbox/box.ts";
import { useStyles } from "#runtime/styles.ts";
import { whyIllegal } from "#readers/jushbox/rules.ts";
import { useId } from "#runtime/use-id.ts";
import { usePointer } from "#ui/play/use-pointer.ts";
import { msg, say, t, type Words } from "#words/message.ts";
import { geometry, RIM } from "./geometry.ts";
import { BoxPicture, type BoxPictureProps } from "./picture.tsx";
import css from "./play-box.css?inline";
import { speakStack } from "./spoken.ts";

interface PlayBoxProps extends Pick<BoxPictureProps, "topsOnly" | "ticked"> {
  box: Box;
  onMove(move: Move): void;
  /** Why no piece may be moved just now. */
  refusal?: Words;
}

const ARROWS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -COLUMNS,
  ArrowDown: COLUMNS,
};

/** What the reader's hand is doing. It lapses when anything else changes the position. */
interface Hand {
  position: string;
  holding?: number;
  words: Words;
  refused?: boolean;
}

/** The toy itself: tap two stacks, drag a piece, or use the keys. It says why it refuses a move. */
export function PlayBox({ box, onMove, refusal, topsOnly, ticked }: PlayBoxProps): VNode {
  useStyles(css);
  const helpId = useId();
  const buttons = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(0);
  const [lastHand, setHand] = useState<Hand>();
  const position = formatBox(box);
  const hand = lastHand?.position === position ? lastHand : undefined;
  const shape = geometry(box.length, COLUMNS, CAPACITY);
  const colourOn = (stack: number): string => topOf(box[stack]!)!;

  function tryMove(move: Move, keepHold: boolean): boolean {
    const fault = refusal ?? whyIllegal(box, move);
    if (fault) {
      setHand({ position, holding: keepHold ? move.from : undefined, words: fault, refused: true });
      return false;
    }
    const words = msg(
      "Moved {colour, select, Y {a yellow} R {a red} other {a blue}} from stack {from} to stack {to}.",
      { colour: colourOn(move.from), from: move.from + 1, to: move.to + 1 },
    );
    setHand({
      position: formatBox(play(box, move)),
      holding: keepHold ? move.to : undefined,
      words,
    });
    onMove(move);
    return true;
  }

  function tap(stack: number): void {
    if (hand?.holding === stack) setHand(undefined);
    else if (hand?.holding !== undefined) tryMove({ from: hand.holding, to: stack }, false);
    else if (box[stack] === "")
      setHand({
        position,
        words: msg("Stack {stack} is empty.", { stack: stack + 1 }),
        refused: true,
      });
    else
      setHand({
        position,
        holding: stack,
        words: msg(
          "Holding {colour, select, Y {the yellow} R {the red} other {the blue}} from stack {stack}.",
          { colour: colourOn(stack), stack: stack + 1 },
        ),
      });
  }

  const [drag, pointerHandlers] = usePointer(shape, position, ({ from, over: to, isTap }) => {
    if (isTap) tap(from);
    else if (to !== undefined && to !== from) tryMove({ from, to }, false);
  });

  function onKeyDown(event: JSX.TargetedKeyboardEvent<HTMLDivElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const focus = (stack: number): void =>
      (buttons.current!.children[stack] as HTMLElement).focus();
    const step = ARROWS[event.key];
    const from = hand?.holding ?? Math.min(focused, box.length - 1);
    if (step !== undefined) {
      const to = from + step;
      const isNeighbour = neighbours(from, box.length).includes(to);
      if (isNeighbour && (hand?.holding === undefined || tryMove({ from, to }, true))) focus(to);
    } else if (box[Number(event.key) - 1] !== undefined) {
      tap(Number(event.key) - 1);
      focus(Number(event.key) - 1);
    } else if (event.key === "Escape" && hand?.holding !== undefined) setHand(undefined);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const lifted = hand?.holding === undefined ? undefined : { stack: hand.holding };
  const held = drag ? { stack: drag.from, by: drag } : lifted;
  // With the box shut, lighting only the legal places would give away which stacks are full.
  const lit =
    held &&
    (topsOnly
      ? neighbours(held.stack, box.length)
      : legalMoves(box).flatMap(({ from, to }) => (from === held.stack ? [to] : [])));

  return (
    <div class="jb-play" data-one-row={box.length === COLUMNS || undefined}>
      <div class="jb-toy picture" {...pointerHandlers}>
        <div aria-hidden="true">
          <BoxPicture stacks={box} numbered {...{ topsOnly, ticked, held, lit }} />
        </div>
        <div
          ref={buttons}
          class="jb-stacks"
          style={{ inset: `${(100 * RIM) / shape.height}% ${(100 * RIM) / shape.width}%` }}
          role="group"
          aria-label={t("The box")}
          aria-describedby={helpId}
          onKeyDown={onKeyDown}
        >
          {box.map((stack, at) => (
            <button
              key={at}
              type="button"
              aria-label={speakStack(stack, at, topsOnly)}
              aria-pressed={hand?.holding === at}
              tabIndex={at === Math.min(focused, box.length - 1) ? 0 : -1}
              onFocus={() => setFocused(at)}
              // Pointers are handled above. This is for keys and screen readers.
              onClick={(event) => event.detail === 0 && tap(at)}
            />
          ))}
        </div>
      </div>
      <p class={`jb-hand controls ${hand?.refused ? "bad" : "note"}`} aria-live="polite">
        {hand ? say(hand.words) : t("Drag a top piece, or tap two stacks.")}
      </p>
      <p id={helpId} hidden>
        {t(
          "Arrow keys choose a stack. Enter picks up its top piece, arrow keys carry it, and Enter puts it down. Typing two stack numbers also makes a move.",
        )}
      </p>
    </div>
  );
}
