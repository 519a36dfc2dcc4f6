import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Kind } from "#exercises/kind.ts";
import { KINDS, TOPICS, type KindName } from "#exercises/kinds.ts";
import { dealVersion, pagesInVersion, type Worksheet } from "#exercises/worksheet.ts";
import { range } from "#maths/lists.ts";
import { plural } from "#words/format.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Loading } from "#ui/loading.tsx";
import { Choice, Select } from "#ui/options.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { useLazy } from "#runtime/use-lazy.ts";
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

const PART_NAMES = { questions: "Questions", key: "Answer key", tiles: "Cut-out tiles" } as const;

async function loadKinds(): Promise<Record<KindName, Kind>> {
  const load = async (name: KindName) => [name, (await TOPICS[name].load()).default] as const;
  return Object.fromEntries(await Promise.all(KINDS.map(load))) as Record<KindName, Kind>;
}

function describe(job: PrintJob): string {
  const { part, topics, count, versions } = job;
  if (part === "tiles") return "One page, with a set of tiles and a tray. Print one for each pair.";
  if (topics.length === 0) return "Tick at least one topic.";
  const questions = plural(topics.length * count, "question");
  if (part === "key")
    return `The answers to ${questions}${versions > 1 ? `, in all ${versions} versions` : ""}.`;
  const pages = pagesInVersion(job);
  const each = `${questions} on ${plural(pages, "page")}`;
  if (versions === 1) return `${each}.`;
  const sides = pages % 2 ? " Print on one side only, or two versions will share a sheet." : "";
  return `${versions} versions of ${each}: ${versions * pages} pages in all.${sides}`;
}

export function WorksheetView({ value: job }: { value: PrintJob }): VNode {
  useStyles(css);
  useStyles(picturesCss);
  useStyles(sheetCss);
  const { part, paper, topics, versions } = job;
  const { set, fault } = useWidget();
  const { module: kinds, retry } = useLazy(loadKinds);
  const { isPrinting, startPrinting } = usePaper(paper);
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
      <Settings job={job} />
      <Controls class="column worksheet-print">
        <div class="row">
          <Choice
            label="What to print"
            options={PARTS.map((name) => [name, PART_NAMES[name]] as const)}
            value={part}
            onChange={(name) => set({ part: name })}
          />
          <Button class="primary" disabled={!isReady || Boolean(fault)} onClick={startPrinting}>
            Print the {PART_NAMES[part].toLowerCase()}
          </Button>
        </div>
        <div class="row">
          <p role="status">{describe(job)}</p>
          {versions > 1 && part !== "tiles" && (
            <Select
              label="Preview"
              options={range(versions, 1).map((version) => [version, `Version ${version}`])}
              value={inView}
              onChange={choose}
            />
          )}
        </div>
      </Controls>
      {!kinds && part !== "tiles" && <Loading retry={retry} />}
      {isReady && (
        <div class="picture worksheet-desk" data-paper={paper}>
          {part === "questions" && dealt.map((sheet) => <QuestionPages job={job} {...sheet} />)}
          {part === "key" && <AnswerKey versions={dealt} />}
          {part === "tiles" && <TileSheet />}
        </div>
      )}
    </div>
  );
}
