import type { VNode } from "preact";
import { KINDS, LEVELS, TOPICS, type KindName, type Level } from "#exercises/kinds.ts";
import { freshSeed } from "#exercises/seed.ts";
import { readTopics } from "#exercises/worksheet.ts";
import { COMPOSE_ORDERS } from "#maths/permutation/permutation.ts";
import { COMPOSE_OPTIONS } from "#questions/compose-orders.ts";
import { useSettings } from "#questions/use-settings.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Field } from "#ui/field.tsx";
import { Choice, Toggle } from "#ui/options.tsx";
import type { Reach } from "#frame/share/reach.ts";
import { useWidget } from "#runtime/context.ts";
import { say, t } from "#words/message.ts";
import { PAPERS } from "./paper.ts";
import type { PrintJob } from "./view.tsx";

export function Settings({ job, reach }: { job: PrintJob; reach: Reach }): VNode {
  const setting = useSettings();
  const topics = setting((now) => now.read("topics", readTopics), job.topics);
  const level = setting(
    (now) => Number(now.choice("level", LEVELS.map(String))) as Level,
    job.level,
  );
  const paper = setting((now) => now.choice("paper", PAPERS), job.paper);
  const compose = setting((now) => now.choice("compose", COMPOSE_ORDERS), job.compose);
  const hasCodes = setting((now) => now.flag("qr"), job.hasCodes);
  const { set } = useWidget();

  function tick(kind: KindName, isOn: boolean): void {
    const chosen = isOn ? [...topics, kind] : topics.filter((other) => other !== kind);
    set({ topics: chosen.join(" ") || "none" });
  }

  return (
    <Controls class="column">
      <fieldset>
        <legend class="label">{t("Topics, printed in the order you tick them")}</legend>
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
          label={t("Level")}
          options={LEVELS.map((number) => [number, String(number)] as const)}
          value={level}
          onChange={(number) => set({ level: number })}
        />
        <Field attribute="count" label={t("Questions per topic")} numeric />
        <Field attribute="versions" label={t("Versions")} numeric />
        <Field attribute="seed" label={t("Seed")} />
        <Choice
          labelled
          label={t("Paper")}
          options={[
            ["a4", "A4"],
            ["letter", t("Letter")],
          ]}
          value={paper}
          onChange={(name) => set({ paper: name })}
        />
        {topics.some((kind) => TOPICS[kind].isOrdered) && (
          <Choice
            labelled
            label={t("Products go")}
            options={COMPOSE_OPTIONS}
            value={compose}
            onChange={(order) => set({ compose: order })}
          />
        )}
      </div>
      <div class="row">
        {!reach.isFile && (
          <Toggle checked={hasCodes} onChange={(isOn) => set({ qr: String(isOn) })}>
            {t("QR codes, for hints and solutions")}
          </Toggle>
        )}
        <Button icon="shuffle" onClick={() => set({ seed: freshSeed(Math.random) })}>
          {t("New questions")}
        </Button>
      </div>
      {hasCodes && !reach.isFile && reach.warning && <p class="note">{reach.warning}</p>}
    </Controls>
  );
}
