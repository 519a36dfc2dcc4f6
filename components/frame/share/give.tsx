import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { InputError } from "#readers/text/input-error.ts";
import { useWidget } from "#runtime/context.ts";
import type { State } from "#runtime/definition.ts";
import { toolLink } from "#runtime/links.ts";
import { useStyles } from "#runtime/styles.ts";
import { useLazy } from "#runtime/use-lazy.ts";
import { Dialog } from "#ui/dialog.tsx";
import { Loading } from "#ui/loading.tsx";
import { Choice } from "#ui/options.tsx";
import { say, t } from "#words/message.ts";
import { offerOf, type Offer } from "./offer.ts";
import { useReach } from "./reach.ts";
import css from "./share.css?inline";
import { composerLink, type Heights } from "./snippets.ts";
import { TeachLive } from "./teach-live.tsx";
import { Opener, SCORM, Warning, waysFor, type OnScreen, type Way } from "./ways.tsx";

const USUAL_HEIGHTS = { usual: 660, narrow: 1000 };

export interface WaysProps {
  /** A widget's name, or `figure-` and a figure's. */
  name: string;
  /** As the teacher has it. Pupils get what its definition's `shared` makes of that. */
  state: State;
  heights?: Heights;
  onScreen?: OnScreen;
  /** What is wrong with it, as a whole sentence. */
  warning?: string;
  /** Whether to offer Add to a lesson. */
  isAddable?: boolean;
  /** Hears a lesson's text once the teacher has said whom some words are for. */
  onSettle?(text: string): void;
  /** Settings, to stand beneath the ways. */
  children?: ComponentChildren;
}

/** Until a changed state is ready, the last offer stands, so that nothing flickers or loses the focus. */
function useOffer(name: string, state: State): { offer?: Offer | InputError; retry?(): void } {
  const make = useMemo(
    () => () =>
      offerOf(name, state).catch((error: unknown) => {
        if (error instanceof InputError) return error;
        throw error;
      }),
    [name, JSON.stringify(state)],
  );
  const { module, retry } = useLazy(make);
  const last = useRef(module);
  if (module || retry) last.current = module;
  return { offer: last.current, retry };
}

function Offered(props: WaysProps & { offer: Offer }): VNode {
  const { name, state, heights = USUAL_HEIGHTS, onScreen, warning, isAddable, children } = props;
  const { site } = useWidget().stage;
  const reach = useReach();
  const offer = { ...props.offer, site: reach.site, title: say(props.offer.title) };
  // Their order is settled once, so that no setting moves them.
  const [ways] = useState(() => waysFor(offer, onScreen));
  const [way, setWay] = useState<Way>(ways[0]!);
  const collects = offer.teacher?.isAsking && way !== SCORM;
  return (
    <>
      <Warning>{warning}</Warning>
      <Choice
        label={t("How to give it out")}
        options={ways.map(({ name }, index) => [index, name])}
        value={ways.indexOf(way)}
        onChange={(index) => setWay(ways[index]!)}
      />
      <way.View offer={offer} reach={reach} heights={heights} onScreen={onScreen} />
      {(children || offer.teacher || isAddable) && (
        <div class="column share-more">
          {children}
          {offer.teacher && <TeachLive source={offer.teacher.source} />}
          {collects && (
            <div class="row">
              <Opener href={toolLink(site, "report/", { source: offer.teacher!.source })}>
                {t("Collect the marks")}
              </Opener>
              <span class="note">{t("Each pupil ends with a code to hand in.")}</span>
            </div>
          )}
          {isAddable && (
            <div class="row">
              <Opener href={composerLink(site, name, state)}>{t("Add to a lesson")}</Opener>
            </div>
          )}
        </div>
      )}
    </>
  );
}

function Undecided({ offer }: { offer: Offer }): VNode {
  const { site } = useWidget().stage;
  return (
    <>
      <p>{t("You have changed this lesson. Is it a correction, or new work?")}</p>
      <div class="row">
        <Opener href={toolLink(site, "compose/", { source: offer.teacher!.source, give: "true" })}>
          {t("Say which in the composer")}
        </Opener>
      </div>
    </>
  );
}

const loadAside = (): Promise<typeof import("./aside.tsx")> => import("./aside.tsx");

/** Every way to give something out. It goes in a `GiveDialog`. */
export function Ways(props: WaysProps): VNode {
  const [settled, settle] = useState<string>();
  const state = settled ? { ...props.state, source: settled } : props.state;
  const { offer, retry } = useOffer(props.name, state);
  const isAside = offer instanceof InputError && offer.code === "speaker-notes";
  const asking = useLazy(loadAside, isAside);
  if (!offer) return <Loading retry={retry} />;
  if (!(offer instanceof InputError)) {
    if (offer.isUndecided) return <Undecided offer={offer} />;
    return <Offered {...props} state={state} offer={offer} />;
  }
  const refusal = (
    <p class="fault" role="alert">
      {t("This cannot be given out yet. {reason}", { reason: offer.words })}
    </p>
  );
  if (!isAside) return refusal;
  if (!asking.module) return <Loading retry={asking.retry} />;
  const { AskAboutAside } = asking.module;
  return (
    <AskAboutAside source={state.source!} onSettle={props.onSettle ?? settle} otherwise={refusal} />
  );
}

/** The one dialog for giving things out: every Share, the gallery and the composer open it. */
export function GiveDialog(props: { onClose(): void; children: ComponentChildren }): VNode {
  useStyles(css);
  return (
    <div class="share">
      <Dialog title={t("Give it out")} {...props} />
    </div>
  );
}
