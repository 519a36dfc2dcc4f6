import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useWidget } from "#runtime/context.ts";
import type { Definition, State } from "#runtime/definition.ts";
import { useStyles } from "#runtime/styles.ts";
import { useLazy } from "#runtime/use-lazy.ts";
import { Icon } from "#ui/icon.tsx";
import { Loading } from "#ui/loading.tsx";
import { Choice } from "#ui/options.tsx";
import { msg, say, t } from "#words/message.ts";
import { ScormWay } from "../scorm/way.tsx";
import { CopyBox } from "./copy-box.tsx";
import { LinkCode } from "./link-code.tsx";
import { isHandheld, Send } from "./send.tsx";
import css from "./share.css?inline";
import { SingleFile } from "./single-file.tsx";
import { composerLink, iframeSnippet, linkTo, reachWarning, scriptSnippet } from "./snippets.ts";

const WAYS = [
  ["iframe", msg("Iframe")],
  ["link", msg("Link")],
  ["qr", msg("QR code")],
  ["script", msg("Script")],
  ["file", msg("Single file")],
  ["scorm", "SCORM"],
] as const;

/** Room for a verdict to grow, or for a narrower column than the teacher's. */
const SPARE_HEIGHT = 60;

interface SharePanelProps {
  name: string;
  definition: Definition;
  state: State;
  /** How tall the widget is now, in pixels. */
  height: number;
  /** Settings, to stand beneath the ways. */
  children?: ComponentChildren;
}

/** The ways to take a widget away. */
export function SharePanel({ name, definition, state, height, children }: SharePanelProps): VNode {
  useStyles(css);
  const { site, still, element } = useWidget().stage;
  const [way, setWay] = useState<(typeof WAYS)[number][0]>(isHandheld() ? "link" : "iframe");
  const prepare = useMemo(
    () => async () => definition.shared?.(state),
    [definition, JSON.stringify(state)],
  );
  const prepared = useLazy(prepare, Boolean(definition.shared));
  const given = definition.shared ? prepared.module : state;
  const shared = given && { site, name, title: say(definition.title), state: given };
  const warning = way !== "file" && way !== "scorm" && !still && reachWarning(site);
  const ways = WAYS.filter(([own]) => own !== "scorm" || definition.asLesson);
  // The composer shows the answers.
  const isHomework = element?.shadowRoot?.querySelector("[data-homework]");
  const looks = Object.entries(state).filter(([own]) => own === "theme" || own === "lang");

  return (
    <div class="column">
      {shared && <Send title={shared.title} url={linkTo(shared)} />}
      <Choice label={t("How to share")} options={ways} value={way} onChange={setWay} />
      {!shared ? (
        <Loading retry={prepared.retry} />
      ) : way === "iframe" ? (
        <CopyBox
          label={t("Paste this into the HTML of your lesson")}
          text={iframeSnippet(shared, Math.ceil((height + SPARE_HEIGHT) / 20) * 20)}
        />
      ) : way === "link" ? (
        <CopyBox label={t("A link to the widget as it is now")} text={linkTo(shared)} />
      ) : way === "script" ? (
        <CopyBox
          label={t("Paste this into a page that allows scripts")}
          text={scriptSnippet(shared)}
        />
      ) : way === "qr" ? (
        <LinkCode
          shared={shared}
          tooLong={t("This state is too long for a QR code. Share the link or the file.")}
        />
      ) : way === "scorm" && definition.asLesson ? (
        <ScormWay
          text={() => definition.asLesson!(shared.state)}
          name={`oddswap-${name}`}
          looks={Object.fromEntries(looks)}
        />
      ) : (
        <SingleFile shared={shared} />
      )}
      {warning && <p class="share-warning">{warning}</p>}
      {way !== "scorm" && children}
      {!still && !isHomework && (
        <div class="row share-more">
          <a class="button" href={composerLink(site, name, state)} target="_blank" rel="noopener">
            <Icon name="plus" />
            {t("Add to a lesson")}
          </a>
        </div>
      )}
    </div>
  );
}
