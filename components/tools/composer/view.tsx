import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { loadDrafts } from "#classroom-ui/teacher/drafts.ts";
import { AskAboutAside } from "#frame/share/aside.tsx";
import { teachersLink } from "#frame/share/snippets.ts";
import { packSource } from "#lessons/source.ts";
import { InLesson } from "#questions/prose.tsx";
import { useWidget } from "#runtime/context.ts";
import { readQuery } from "#runtime/links.ts";
import { useStyles } from "#runtime/styles.ts";
import { useLazy } from "#runtime/use-lazy.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Loading } from "#ui/loading.tsx";
import { t } from "#words/message.ts";
import blocksCss from "./blocks/blocks.css?inline";
import { Give } from "./give.tsx";
import { Library } from "./library.tsx";
import { headerField, isBlank, withHeaderField } from "./plan.ts";
import { Preview, PreviewBeside } from "./preview.tsx";
import { Rail } from "./rail.tsx";
import type { Shelf } from "./shelf.ts";
import { FaultList, Notices } from "./status.tsx";
import { enter, StepEditor } from "./step.tsx";
import css from "./styles.css?inline";
import { TextView } from "./text-view.tsx";
import { Box } from "./typed.tsx";
import { useChecked, type PlacedFault } from "./use-checked.ts";
import { useLead } from "./use-lead.ts";
import { useSession } from "./use-session.ts";

/** Whether the preview has room beside the editor. */
function useIsWide(): boolean {
  const [query] = useState(() => matchMedia("(min-width: 68em)"));
  const [isWide, setWide] = useState(query.matches);
  useLayoutEffect(() => {
    query.onchange = () => setWide(query.matches);
    return () => void (query.onchange = null);
  }, []);
  return isWide;
}

function Editor({ shelf }: { shelf: Shelf }): VNode {
  useStyles(css);
  useStyles(blocksCss);
  const { site } = useWidget().stage;
  const [isToGive] = useState(() => "give" in readQuery(location));
  const session = useSession(shelf);
  const { plan, timeline } = session;
  const checked = useChecked(plan);
  const faults = checked?.faults ?? [];
  const root = useRef<HTMLDivElement>(null);
  const lead = useLead(root);
  const isWide = useIsWide();
  const [isText, setText] = useState(false);
  const [dialog, setDialog] = useState<"library" | "give" | "preview">();
  const [sought, seek] = useState<{ line: number }>();
  const isEmpty = plan.steps.every(isBlank);
  const outline = { session, shelf, faults, lead };
  const preview = { session, checked, isText };
  const close = (): void => setDialog(undefined);

  // Only now has the session opened the link's lesson.
  useLayoutEffect(() => setDialog(isToGive ? "give" : undefined), []);

  function goTo({ line, step, card }: PlacedFault): void {
    session.turnTo(step);
    if (!isText && card && !plan.doubt) return enter(outline, card);
    setText(true);
    seek({ line });
  }

  function present(): void {
    open(teachersLink(site, packSource(session.written()), "deck"), "_blank", "noopener");
  }

  return (
    <div
      ref={root}
      class="compose"
      data-view={isText ? "text" : "steps"}
      data-wide={isWide || undefined}
    >
      <div class="compose-bar">
        <Box
          label={t("The lesson’s title")}
          bare
          value={headerField(plan, "title")}
          onChange={(title) =>
            session.edit(withHeaderField(plan, "title", title), { spell: "title" })
          }
        />
        <div class="row">
          <Button onClick={() => setDialog("library")}>{t("Lessons")}</Button>
          <Button icon="projector" disabled={isEmpty} onClick={present}>
            {t("Present")}
          </Button>
          <Button class="primary" icon="share" disabled={isEmpty} onClick={() => setDialog("give")}>
            {t("Give it out")}
          </Button>
        </div>
      </div>
      <div class="compose-views">
        <div class="row">
          <Button
            aria-pressed={isText}
            onClick={() => {
              setText(!isText);
              seek(undefined);
            }}
          >
            {t("Plain text")}
          </Button>
          {!isWide && (
            <Button icon="eye" onClick={() => setDialog("preview")}>
              {t("Preview")}
            </Button>
          )}
        </div>
        <div class="row">
          <Button
            icon="undo"
            waits
            label={t("Undo")}
            disabled={!timeline.canUndo}
            onClick={() => session.undo()}
          />
          <Button
            icon="redo"
            waits
            label={t("Redo")}
            disabled={!timeline.canRedo}
            onClick={() => session.redo()}
          />
        </div>
      </div>
      <div class="compose-panes">
        {!isText && <Rail {...outline} />}
        <div class="column">
          {plan.doubt && !isText && (
            <AskAboutAside
              source={plan.text}
              onSettle={(text) => {
                session.retype(text);
                lead(".share-aside button", ".compose-rail [aria-current]");
              }}
            />
          )}
          {isText ? (
            <TextView session={session} checked={checked} sought={sought} />
          ) : (
            <InLesson lesson={checked?.lesson}>
              <StepEditor {...outline} />
            </InLesson>
          )}
          <FaultList
            faults={faults.filter(
              ({ step, card }) => isText || plan.doubt || !card || step !== session.step,
            )}
            isText={isText}
            onPick={goTo}
          />
          {isEmpty && (
            <div class="row">
              <Button class="quiet" onClick={() => setDialog("library")}>
                {t("Or start from a ready-made lesson, or a file")}
              </Button>
            </div>
          )}
        </div>
        {isWide && (
          <PreviewBeside
            {...preview}
            isTried={dialog === "preview"}
            onTry={() => setDialog("preview")}
          />
        )}
      </div>
      <Notices session={session} />
      {dialog === "preview" && (
        <Dialog title={t("What pupils see")} wide onClose={close}>
          <Preview {...preview} />
        </Dialog>
      )}
      {dialog === "library" && <Library session={session} shelf={shelf} onClose={close} />}
      {dialog === "give" && (
        <Give session={session} shelf={shelf} faults={faults.length} onClose={close} />
      )}
    </div>
  );
}

const openDrafts = (): Promise<boolean> => loadDrafts().then(() => true);

export function Composer({ value }: { value: Shelf }): VNode {
  const { module: isOpen, retry } = useLazy(openDrafts);
  return isOpen ? <Editor shelf={value} /> : <Loading retry={retry} />;
}
