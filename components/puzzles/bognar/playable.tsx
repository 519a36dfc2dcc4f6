import type { ComponentChildren, VNode } from "preact";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { letterOf } from "#ui/play/letter.ts";
import { msg, say, t } from "#words/message.ts";
import { BognarPicture, type PictureProps } from "./picture.tsx";
import css from "./playable.css?inline";

const BUTTONS = [
  {
    letter: "L",
    words: msg("Turn"),
    name: msg("Turn L, anticlockwise"),
    icon: "M4 4v5h5M4.5 9A8 8 0 114.3 14",
  },
  {
    letter: "/",
    words: msg("Flip"),
    name: msg("Flip over"),
    icon: "M12 2v20M8 7L3 12l5 5zM16 7l5 5-5 5z",
  },
  {
    letter: "R",
    words: msg("Turn"),
    name: msg("Turn R, clockwise"),
    icon: "M20 4v5h-5M19.5 9a8 8 0 10.2 5",
  },
];

const KEYS: Readonly<Record<string, string>> = { r: "R", l: "L", "/": "/", f: "/" };
const ARROWS: Readonly<Record<string, string>> = { ArrowRight: "R", ArrowLeft: "L", ArrowUp: "/" };

interface PlayableProps extends Omit<PictureProps, "onTap"> {
  /** Called with `R`, `L` or `/`. */
  onMove(letter: string): void;
  /** Lets fingers push, by a tap or a digit. */
  onPush?(place: number): void;
  onUndo?(): void;
  /** Stands between the picture and its buttons. */
  children?: ComponentChildren;
}

/** The picture with buttons and keys. Letters work from the buttons too, arrows on the picture. */
export function Playable({ onMove, onPush, onUndo, children, ...picture }: PlayableProps): VNode {
  useStyles(css);
  const { fault } = useWidget();

  function actionOf(event: KeyboardEvent): (() => void) | undefined {
    const { key, target } = event;
    const isOnPicture = (target as Element).matches(".bognar-stage");
    const letter = KEYS[letterOf(event)] ?? (isOnPicture ? ARROWS[key] : undefined);
    if (letter) return () => onMove(letter);
    if (/^[1-8]$/.test(key)) return onPush && (() => onPush(Number(key)));
    return key === "Backspace" ? onUndo : undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const action = actionOf(event);
    if (!action || fault || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  return (
    <div class="column" onKeyDown={onKeyDown}>
      <div
        class="bognar-stage"
        role="toolbar"
        tabIndex={0}
        aria-label={
          onPush
            ? t("The puzzle. R and L turn it and F flips it. 1 to 8 push a piece.")
            : t("The puzzle. R and L turn it and F flips it.")
        }
      >
        <BognarPicture {...picture} onTap={fault ? undefined : onPush} />
      </div>
      {children}
      <Controls class="row centred bognar-buttons">
        {BUTTONS.map(({ letter, words, name, icon }) => (
          <Button label={say(name)} disabled={Boolean(fault)} onClick={() => onMove(letter)}>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={icon} />
            </svg>
            <span>{say(words)}</span> <kbd>{letter}</kbd>
          </Button>
        ))}
      </Controls>
    </div>
  );
}
