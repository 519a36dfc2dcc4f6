import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Kind } from "#exercises/kind.ts";
import { KINDS, TOPICS, type KindName } from "#exercises/kinds.ts";
import { dealVersion, pagesInVersion, type Worksheet } from "#exercises/worksheet.ts";
import { useReach } from "#frame/share/reach.ts";
import { range } from "#maths/lists.ts";
import { useSettings } from "#questions/use-settings.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Loading } from "#ui/loading.tsx";
import { Choice, Select } from "#ui/options.tsx";
import { usePrinting } from "#ui/use-printing.ts";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { useLazy } from "#runtime/use-lazy.ts";
import { msg, say, t } from "#words/message.ts";
import { AnswerKey } from "./key.tsx";
import { usePaper, type Paper } from "./paper.ts";
import { QuestionPages } from "./questions.tsx";
import { Settings } from "./settings.tsx";
import picturesCss from "./pictures.css?inline";
import sheetCss from "./sheet.css?inline";
import css from "./styles.css?inline";
import { TileSheet } from "./tiles.tsx";

export const PARTS = ["questions", "key", "tiles"] as const;
type Part = (typeof PARTS)[number];

export interface PrintJob extends Worksheet {
  readonly paper: Paper;
  readonly hasCodes: boolean;
  readonly part: Part;
}

const PART_WORDS = {
  questions: { name: msg("Questions"), print: msg("Print the questions") },
  key: { name: msg("Answer key"), print: msg("Print the answer key") },
  tiles: { name: msg("Cut-out tiles"), print: msg("Print the cut-out tiles") },
};

async function loadKinds(): Promise<Record<KindName, Kind>> {
  const load = async (name: KindName) => [name, (await TOPICS[name].load()).default] as const;
  return Object.fromEntries(await Promise.all(KINDS.map(load))) as Record<KindName, Kind>;
}

function describe(job: PrintJob): string {
  const { part, topics, count, versions } = job;
  if (part === "tiles")
    return t("One page, with a set of tiles and a tray. Print one for each pair.");
  if (topics.length === 0) return t("Tick at least one topic.");
  const pages = pagesInVersion(job);
  const values = { questions: topics.length * count, pages, versions, total: versions * pages };
  if (part === "key") {
    return t(
      "The answers to {questions, plural, one {# question} other {# questions}}{versions, plural, =1 {} other {, in all # versions}}.",
      values,
    );
  }
  if (versions === 1)
    return t(
      "{questions, plural, one {# question} other {# questions}} on {pages, plural, one {# page} other {# pages}}.",
      values,
    );
  const all = t(
    "{versions} versions of {questions, plural, one {# question} other {# questions}} on {pages, plural, one {# page} other {# pages}}: {total} pages in all.",
    values,
  );
  return pages % 2
    ? `${all} ${t("Print on one side only, or two versions will share a sheet.")}`
    : all;
}

export function WorksheetView({ value: job }: { value: PrintJob }): VNode {
  useStyles(css);
  useStyles(picturesCss);
  useStyles(sheetCss);
  const { paper, topics, versions } = job;
  const part = useSettings()((now) => now.choice("part", PARTS), job.part);
  const { set, fault } = useWidget();
  const { module: kinds, retry } = useLazy(loadKinds);
  const reach = useReach();
  usePaper(paper);
  const { isPrinting, startPrinting } = usePrinting();
  const [chosen, choose] = useState(1);
  const inView = Math.min(chosen, versions);
  const isReady = part === "tiles" || (kinds && topics.length > 0);

  // A class set runs to hundreds of boards, so the other versions are drawn only for the printer.
  const dealt = (isPrinting ? range(versions, 1) : [inView]).map((version) => ({
    version: versions > 1 ? version : undefined,
    sections: kinds && part !== "tiles" ? dealVersion(kinds, job, version) : [],
  }));

  return (
    <div class="column worksheet">
      <Settings job={job} reach={reach} />
      <Controls class="column worksheet-print">
        <div class="row">
          <Choice
            label={t("What to print")}
            options={PARTS.map((name) => [name, PART_WORDS[name].name] as const)}
            value={part}
            onChange={(name) => set({ part: name })}
          />
          <Button class="primary" disabled={!isReady || Boolean(fault)} onClick={startPrinting}>
            {say(PART_WORDS[part].print)}
          </Button>
        </div>
        <div class="row">
          <p role="status">{describe({ ...job, part })}</p>
          {versions > 1 && part !== "tiles" && (
            <Select
              label={t("Preview")}
              options={range(versions, 1).map((version) => [
                version,
                t("Version {version}", { version }),
              ])}
              value={inView}
              onChange={choose}
            />
          )}
        </div>
      </Controls>
      {!kinds && part !== "tiles" && <Loading retry={retry} />}
      {isReady && (
        <div class="picture worksheet-desk" data-paper={paper}>
          {part === "questions" &&
            dealt.map((sheet) => <QuestionPages job={job} reach={reach} {...sheet} />)}
          {part === "key" && <AnswerKey versions={dealt} />}
          {part === "tiles" && <TileSheet />}
        </div>
      )}
    </div>
  );
}
