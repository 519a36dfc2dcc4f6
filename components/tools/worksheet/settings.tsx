import type { VNode } from "preact";
import { say } from "#words/message.ts";
import { KINDS, LEVELS, TOPICS, type KindName } from "#exercises/kinds.ts";
import { freshSeed } from "#exercises/seed.ts";
import { COMPOSE_ORDERS } from "#maths/permutation/permutation.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Field } from "#ui/field.tsx";
import { Choice, Toggle } from "#ui/options.tsx";
import { reachWarning } from "#frame/share/snippets.ts";
import { useWidget } from "#runtime/context.ts";
import type { PrintJob } from "./view.tsx";

export function Settings({ job }: { job: PrintJob }): VNode {
  const { topics, level, paper, compose, hasCodes } = job;
  const { set, stage } = useWidget();
  const isUnreachable = hasCodes && !stage.still && Boolean(reachWarning(stage.site));

  function tick(kind: KindName, isOn: boolean): void {
    const chosen = isOn ? [...topics, kind] : topics.filter((other) => other !== kind);
    set({ topics: chosen.join(" ") || "none" });
  }

  return (
    <Controls class="column">
      <fieldset>
        <legend class="label">Topics, printed in the order you tick them</legend>
        <div class="worksheet-topics">
          {KINDS.map((kind) => (
            <Toggle checked={topics.includes(kind)} onChange={(isOn) => tick(kind, isOn)}>
              <span>
                {say(TOPICS[kind].title)}{" "}
                <span class="note">{say(TOPICS[kind].levels[level])}</span>
              </span>
            </Toggle>
          ))}
        </div>
      </fieldset>
      <div class="worksheet-settings">
        <Choice
          labelled
          label="Level"
          options={LEVELS.map((number) => [number, String(number)] as const)}
          value={level}
          onChange={(number) => set({ level: number })}
        />
        <Field attribute="count" label="Questions per topic" numeric />
        <Field attribute="versions" label="Versions" numeric />
        <Field attribute="seed" label="Seed" />
        <Choice
          labelled
          label="Paper"
          options={[
            ["a4", "A4"],
            ["letter", "Letter"],
          ]}
          value={paper}
          onChange={(name) => set({ paper: name })}
        />
        {topics.includes("product") && (
          <Choice
            labelled
            label="Products go"
            options={COMPOSE_ORDERS.map((order) => [order, order.replaceAll("-", " ")] as const)}
            value={compose}
            onChange={(order) => set({ compose: order })}
          />
        )}
      </div>
      <div class="row">
        <Toggle checked={hasCodes} onChange={(isOn) => set({ qr: String(isOn) })}>
          QR codes, for hints and solutions
        </Toggle>
        <Button icon="shuffle" onClick={() => set({ seed: freshSeed(Math.random) })}>
          New questions
        </Button>
      </div>
      {isUnreachable && (
        <p class="note">
          This copy of the notebook is on your own computer, so students’ phones cannot follow its
          QR codes. Print from a copy on a web server, or untick them.
        </p>
      )}
    </Controls>
  );
}
