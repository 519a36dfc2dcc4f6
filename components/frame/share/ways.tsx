import type { ComponentChildren, ComponentType, VNode } from "preact";
import { useState } from "preact/hooks";
import { useWidget } from "#runtime/context.ts";
import type { State } from "#runtime/definition.ts";
import { filterState } from "#runtime/state.ts";
import { useLazy } from "#runtime/use-lazy.ts";
import { Icon } from "#ui/icon.tsx";
import { Loading } from "#ui/loading.tsx";
import { Toggle } from "#ui/options.tsx";
import { fitsQrCode, isDenseQrCode, QrCode } from "#ui/qr-code.tsx";
import { msg, t, type Words } from "#words/message.ts";
import { ScormWay } from "../scorm/way.tsx";
import { CopyBox } from "./copy-box.tsx";
import { DownloadButton } from "./download-button.tsx";
import type { Offer } from "./offer.ts";
import type { Reach } from "./reach.ts";
import { Send } from "./send.tsx";
import {
  iframeSnippet,
  type Heights,
  linkTo,
  scriptSnippet,
  teachersLink,
  type Shared,
} from "./snippets.ts";

/** Google Classroom takes 2,024 characters in a link, and Teams 2,048. */
const LONG_LINK = 2000;

/** The widget that is being given out, where it is on the screen. */
export interface OnScreen {
  readonly element: Element;
  /** Its state, if the dialog's settings have made that differ from what it shows. */
  readonly changed?: State;
}

export interface WayProps {
  offer: Offer & Shared;
  reach: Reach;
  /** How tall the widget is now, in pixels. */
  heights: Heights;
  onScreen?: OnScreen;
}

export interface Way {
  readonly name: Words;
  readonly View: ComponentType<WayProps>;
  /** Whether there is this way to give something out. Without it, there always is. */
  suits?(offer: Offer, onScreen?: OnScreen): unknown;
}

export function Warning({ children }: { children: ComponentChildren }): VNode | null {
  return children ? <p class="share-warning">{children}</p> : null;
}

export function Opener({ href, children }: { href: string; children: ComponentChildren }): VNode {
  return (
    <a class="button" href={href} target="_blank" rel="noopener">
      {children}
      <Icon name="open" />
    </a>
  );
}

function Link({ offer, reach }: WayProps): VNode {
  const link = linkTo(offer);
  return (
    <>
      <Send title={offer.title} url={link} />
      <CopyBox
        label={
          offer.teacher
            ? t("The link for pupils. It holds the whole lesson, without your notes.")
            : t("A link to the widget as it is now")
        }
        text={link}
      />
      <Warning>
        {link.length > LONG_LINK &&
          t("This link is so long that some programs will cut it short. The file is safer.")}
      </Warning>
      <Warning>{reach.warning}</Warning>
    </>
  );
}

function Code({ offer, reach }: WayProps): VNode {
  if (reach.isFile) return <Warning>{reach.warning}</Warning>;
  const link = linkTo(offer);
  if (!fitsQrCode(link)) {
    return <Warning>{t("This is too long for a QR code. Give out the link or the file.")}</Warning>;
  }
  return (
    <>
      <Warning>
        {isDenseQrCode(link) &&
          t(
            "This code is so dense that it may not scan. Try it first, or share the link or the file.",
          )}
      </Warning>
      <QrCode address={link} label={t("QR code that opens {title}", { title: offer.title })} />
      <Warning>{reach.warning}</Warning>
    </>
  );
}

function Offline({ offer }: WayProps): VNode {
  const { name, title, lang, fileName, teacher } = offer;
  const page = (state: State) => async (): Promise<string> =>
    (await import("./pack-page.ts")).packPage({ name, title, lang, state });
  return (
    <>
      <p>{t("One file that runs from a memory stick, with no connection.")}</p>
      <div class="row">
        <DownloadButton name={`${fileName}.html`} type="text/html" make={page(offer.state)}>
          {teacher ? t("For pupils, without notes") : t("Download")}
        </DownloadButton>
        {teacher && (
          <DownloadButton
            secondary
            name={`${fileName}-deck.html`}
            type="text/html"
            make={page({ source: teacher.source, view: "deck" })}
          >
            {t("Your deck, with notes")}
          </DownloadButton>
        )}
      </div>
    </>
  );
}

function Paper({ offer: { teacher } }: WayProps): VNode {
  const { site } = useWidget().stage;
  return (
    <>
      <p>{t("The whole lesson as a worksheet, with a key on its own page if you want one.")}</p>
      <div class="row">
        <Opener href={teachersLink(site, teacher!.source, "page")}>
          {t("Open the page to print")}
        </Opener>
      </div>
    </>
  );
}

function Embed({ offer, reach, heights }: WayProps): VNode {
  const [isScript, setScript] = useState(false);
  return (
    <>
      <CopyBox
        label={
          isScript
            ? t("Paste this into a page that allows scripts")
            : t("Paste this into the HTML of your course page")
        }
        text={isScript ? scriptSnippet(offer) : iframeSnippet(offer, heights)}
      />
      <Toggle checked={isScript} onChange={setScript}>
        {t("Use a script instead of an iframe")}
      </Toggle>
      <Warning>{reach.warning}</Warning>
    </>
  );
}

const loadPicture = (): Promise<typeof import("./picture/preview.tsx")> =>
  import("./picture/preview.tsx");

function Picture({ offer, onScreen }: WayProps): VNode {
  const { module, retry } = useLazy(loadPicture);
  return module ? <module.Preview offer={offer} {...onScreen!} /> : <Loading retry={retry} />;
}

function Scorm({ offer: { asLesson, fileName, state } }: WayProps): VNode {
  const looks = filterState(state, (name) => name === "theme" || name === "lang");
  return <ScormWay text={asLesson!} name={fileName} looks={looks} />;
}

const FILE: Way = { name: msg("Offline file"), View: Offline };
export const SCORM: Way = { name: "SCORM", View: Scorm, suits: ({ asLesson }) => asLesson };

const WAYS: readonly Way[] = [
  { name: msg("Link"), View: Link },
  { name: msg("QR code"), View: Code },
  FILE,
  { name: msg("Print"), View: Paper, suits: ({ teacher }) => teacher },
  { name: msg("Embed"), View: Embed },
  { name: msg("Picture"), View: Picture, suits: (_, onScreen) => onScreen },
  SCORM,
];

/** The likeliest comes first. That is the file if a link would be cut short, or point to a disk. */
export function waysFor(offer: Offer & Shared, onScreen?: OnScreen): Way[] {
  const isLinkPoor = offer.site.startsWith("file:") || linkTo(offer).length > LONG_LINK;
  const ways = isLinkPoor ? [...new Set([FILE, ...WAYS])] : WAYS;
  return ways.filter(({ suits }) => !suits || suits(offer, onScreen));
}
