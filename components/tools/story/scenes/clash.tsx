import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { range } from "#maths/lists.ts";
import { parityOf, type Parity } from "#maths/permutation/permutation.ts";
import { EXAMPLES } from "#maths/sliding/examples.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { useWidget } from "#runtime/context.ts";
import { Button } from "#ui/button.tsx";
import { Icon } from "#ui/icon.tsx";
import { rich } from "#ui/rich.tsx";
import { msg, say, t, type Message } from "#words/message.ts";
import { strays } from "../boards.tsx";
import type { Story } from "../read.ts";
import { Screen } from "../screen.tsx";

const FAMOUS = EXAMPLES.challenge.board;
const PARITIES: readonly Parity[] = ["odd", "even"];

/** What a solution of the famous board owes to the tiles, and to the blank. */
const DEMANDS = [
  {
    key: "t",
    name: msg("To sort the tiles"),
    parity: parityOf(analyse(FAMOUS).switches),
    slip: msg("One switch is odd. Could another way be even?"),
  },
  {
    key: "b",
    name: msg("To get the blank home"),
    parity: parityOf(analyse(FAMOUS).blankDistance),
    slip: msg("The blank makes a round trip."),
  },
];

export function nameParity(parity: Parity): string {
  return t("{parity, select, even {even} other {odd}}", { parity });
}

export function Demands({ play }: Story): VNode {
  const { set } = useWidget();
  const [slip, setSlip] = useState<Message>();
  const open = DEMANDS.find(({ key }) => !play.includes(key));
  function answer(demand: (typeof DEMANDS)[number], parity: Parity): void {
    setSlip(parity === demand.parity ? undefined : demand.slip);
    if (parity === demand.parity && !play.includes(demand.key)) set({ play: play + demand.key });
  }
  return (
    <Screen
      title={t("Put them together")}
      task={t(
        "One switch would sort this board, and its blank must end where it starts. Does each job take an odd or even number of slides?",
      )}
      hint={open && say(open.slip)}
      help={() => open && answer(open, open.parity)}
      note={slip && say(slip)}
      outcome={
        !open &&
        rich(
          "Slides are switches, so sorting the tiles takes an <odd>odd</odd> number. But the blank’s round trip takes an <even>even</even> number.",
        )
      }
    >
      <div class="story-quiz story-demands">
        <BoardPicture board={FAMOUS} colours={strays(FAMOUS)} />
        {DEMANDS.map((demand) => (
          <div class="story-demand" role="group" aria-label={say(demand.name)}>
            <b aria-hidden="true">{say(demand.name)}</b>
            {PARITIES.map((parity) => (
              <Button
                class={parity}
                aria-pressed={parity === demand.parity && play.includes(demand.key)}
                onClick={() => answer(demand, parity)}
              >
                {nameParity(parity)}
              </Button>
            ))}
          </div>
        ))}
      </div>
    </Screen>
  );
}

const NUMBERS = [...range(6, 1), 99, 100, 1001];
const ENOUGH_TRIES = 3;

export function Clash({ play }: Story): VNode {
  const { set } = useWidget();
  const tried = [...play].flatMap((digit) => NUMBERS[Number(digit)] ?? []);
  const last = tried.at(-1);
  const attempt = (index: number): void => set({ play: play + index });
  return (
    <Screen
      title={t("Light both lamps")}
      task={t(
        "A solution must do both jobs at once. So how many slides could it have? Try some numbers.",
      )}
      hint={t("Try three different numbers.")}
      help={() => attempt(NUMBERS.findIndex((number) => !tried.includes(number)))}
      outcome={
        new Set(tried).size >= ENOUGH_TRIES &&
        rich(
          "No number is both odd and even. So the puzzle is <b>impossible</b>: for anyone, for ever. One cheating switch works because it makes the two agree.",
        )
      }
    >
      <div class="story-clash">
        <div class="story-lamps" role="status">
          {DEMANDS.map(({ name, parity }) => {
            const isOn = last !== undefined && parityOf(last) === parity;
            return (
              <div class={parity} data-on={isOn || undefined}>
                <span class="story-lamp">
                  {last !== undefined && <Icon name={isOn ? "tick" : "close"} />}
                  {nameParity(parity)}
                </span>
                {say(name)}
                <span class="spoken">
                  {isOn ? t("This lamp is lit.") : t("This lamp is dark.")}
                </span>
              </div>
            );
          })}
        </div>
        <div class="story-numbers">
          {NUMBERS.map((number, index) => (
            <Button aria-pressed={number === last} onClick={() => attempt(index)}>
              {t("{number, number}", { number })}
            </Button>
          ))}
        </div>
      </div>
    </Screen>
  );
}
