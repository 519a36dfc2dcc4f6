import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { ScormWay } from "#frame/scorm/way.tsx";
import { CopyBox } from "#frame/share/copy-box.tsx";
import { DownloadButton } from "#frame/share/download-button.tsx";
import { LinkCode } from "#frame/share/link-code.tsx";
import { Send } from "#frame/share/send.tsx";
import css from "#frame/share/share.css?inline";
import { iframeSnippet, linkTo, reachWarning, type Shared } from "#frame/share/snippets.ts";
import { fileNameOf } from "#lessons/file.ts";
import { countQuestions, readLesson, type Lesson } from "#lessons/lesson.ts";
import { pupilSource } from "#lessons/source.ts";
import { useWidget } from "#runtime/context.ts";
import { translatedLink } from "#runtime/links.ts";
import { useStyles } from "#runtime/styles.ts";
import { Dialog } from "#ui/dialog.tsx";
import { Icon } from "#ui/icon.tsx";
import { Choice, Toggle } from "#ui/options.tsx";
import { msg, t } from "#words/message.ts";
import { withHeaderField } from "./plan.ts";
import type { Session } from "./session.ts";

/** Past this, mail and chat programs are apt to cut a link short. */
const LONG_LINK = 8000;
const FRAME_HEIGHT = 720;

const loadOffline = (): Promise<typeof import("./offline.ts")> => import("./offline.ts");

interface WayProps {
  text: string;
  lesson: Lesson;
  /** The lesson for pupils, with no notes. */
  shared: Shared;
}

function Warning({ children }: { children: ComponentChildren }): VNode | null {
  return children ? <p class="share-warning">{children}</p> : null;
}

function Opener({ href, children }: { href: string; children: ComponentChildren }): VNode {
  return (
    <a class="button" href={href} target="_blank" rel="noopener">
      {children}
      <Icon name="open" />
    </a>
  );
}

function Link({ shared }: WayProps): VNode {
  const link = linkTo(shared);
  return (
    <>
      <Send title={shared.title} url={link} />
      <CopyBox
        label={t("The link for pupils. It holds the whole lesson, without your notes.")}
        text={link}
      />
      <Warning>
        {link.length > LONG_LINK &&
          t("This link is so long that some programs will cut it short. The file is safer.")}
      </Warning>
      <Warning>{reachWarning(shared.site)}</Warning>
    </>
  );
}

function Code({ shared }: WayProps): VNode {
  return (
    <>
      <LinkCode
        shared={shared}
        tooLong={t("This lesson is too long for a QR code. Give out the link or the file.")}
      />
      <Warning>{reachWarning(shared.site)}</Warning>
    </>
  );
}

function Offline({ text, lesson: { title } }: WayProps): VNode {
  return (
    <>
      <p>{t("One file that runs from a memory stick, with no connection.")}</p>
      <div class="row">
        <DownloadButton
          name={fileNameOf(title, ".html")}
          type="text/html"
          make={async () => (await loadOffline()).lessonPage(text)}
        >
          {t("For pupils, without notes")}
        </DownloadButton>
        <DownloadButton
          secondary
          name={fileNameOf(title, "-deck.html")}
          type="text/html"
          make={async () => (await loadOffline()).deckPage(text)}
        >
          {t("Your deck, with notes")}
        </DownloadButton>
      </div>
    </>
  );
}

function Paper({ shared }: WayProps): VNode {
  return (
    <>
      <p>{t("The whole lesson as a worksheet, with a key on its own page if you want one.")}</p>
      <div class="row">
        <Opener href={linkTo({ ...shared, state: { ...shared.state, view: "page" } })}>
          {t("Open the page to print")}
        </Opener>
      </div>
    </>
  );
}

function Snippet({ shared }: WayProps): VNode {
  return (
    <>
      <CopyBox
        label={t("Paste this into the HTML of your course page")}
        text={iframeSnippet(shared, FRAME_HEIGHT)}
      />
      <Warning>{reachWarning(shared.site)}</Warning>
    </>
  );
}

function Scorm({ text, lesson: { title } }: WayProps): VNode {
  return <ScormWay text={() => text} name={fileNameOf(title, "")} />;
}

const WAYS = [
  { name: msg("Link"), Way: Link },
  { name: msg("QR code"), Way: Code },
  { name: msg("Offline file"), Way: Offline },
  { name: msg("Print"), Way: Paper },
  { name: msg("Snippet"), Way: Snippet },
  { name: "SCORM", Way: Scorm },
];

interface GiveProps {
  session: Session;
  /** How many faults the lesson has. */
  faults: number;
  onClose(): void;
}

export function Give({ session, faults: count, onClose }: GiveProps): VNode {
  useStyles(css);
  const { site } = useWidget().stage;
  const { plan } = session;
  const { text } = plan;
  const [lesson, source] = useMemo(() => [readLesson(text), pupilSource(text)] as const, [text]);
  // No link to this computer would reach a pupil.
  const [way, setWay] = useState(() =>
    WAYS.findIndex(({ Way }) => Way === (site.startsWith("file:") ? Offline : Link)),
  );
  const shared = { site, name: "lesson", title: lesson.title || t("Lesson"), state: { source } };
  const { Way } = WAYS[way]!;

  return (
    <Dialog title={t("Give it out")} onClose={onClose}>
      <Warning>
        {count > 0 &&
          t(
            "{count, plural, one {# thing needs} other {# things need}} mending. Pupils will see a message wherever something is wrong.",
            { count },
          )}
      </Warning>
      <Choice
        label={t("How to give it out")}
        options={WAYS.map(({ name }, index) => [index, name])}
        value={way}
        onChange={setWay}
      />
      <Way text={text} lesson={lesson} shared={shared} />
      {countQuestions(lesson) > 0 && (
        <div class="column share-more">
          <Toggle
            checked={lesson.mode === "homework"}
            onChange={(on) => session.edit(withHeaderField(plan, "mode", on ? "homework" : ""))}
          >
            {t("Homework: no solutions until it is handed in")}
          </Toggle>
          {Way !== Scorm && (
            <div class="row">
              <Opener href={`${translatedLink(site, "report/")}#?source=${source}`}>
                {t("Collect the marks")}
              </Opener>
              <span class="note">{t("Each pupil ends with a code to hand in.")}</span>
            </div>
          )}
        </div>
      )}
    </Dialog>
  );
}
