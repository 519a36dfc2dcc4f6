import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { quoteLeftOut } from "#readers/text/left-out.ts";
import { StageContext, WidgetContext, type Host, type Widget } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import { FIGURE_PREFIX, filterState } from "#runtime/state.ts";
import { currentLanguage } from "#words/language.ts";
import { say } from "#words/message.ts";
import tokens from "../../src/styles/tokens.css?inline";
import base from "./base.css?inline";
import { Foot } from "./foot.tsx";
import css from "./frame.css?inline";
import { Guard } from "./guard.tsx";
import { Stale } from "./stale.tsx";
import { useFields } from "./use-fields.ts";
import { useReading } from "./use-reading.ts";
import { useSecondThoughts } from "./use-second-thoughts.ts";

/** Everything that widgets and figures have in common, around the view that is their own. */
export function Frame({ host }: { host: Host }): VNode {
  const { definition, state, stage, nested } = host;
  for (const sheet of [tokens, base, css]) stage.addStyles(sheet);
  const root = useRef<HTMLDivElement>(null);
  const { value, presentation, fault, leftOut = {} } = useReading(definition, state);
  const [fillsScreen, project] = useState(false);
  const wordy = Object.keys(leftOut).filter((name) => leftOut[name]!.length > 0);
  const fields = useFields([fault?.attribute, ...wordy]);
  const thoughts = useSecondThoughts(host);
  const projecting = fillsScreen || Boolean(nested?.projecting);
  const isFigure = host.name.startsWith(FIGURE_PREFIX);

  const isProblem = (name: string): boolean => Boolean(definition.attributes[name]?.problem);
  const problem = (): string =>
    JSON.stringify([projecting, Object.entries(filterState(state, isProblem)).sort()]);
  const [shownFor, setShownFor] = useState<string>();
  const answerSealed = Boolean(nested?.sealed) && presentation.hideAnswer;
  const conceals = presentation.hideAnswer || projecting;
  const answerHidden = conceals && (answerSealed || shownFor !== problem());

  function isAllowed(patch: Patch): boolean {
    const changes = (name: string): boolean => patch[name]?.toString() !== state[name];
    return !presentation.locked || !Object.keys(patch).filter(isProblem).some(changes);
  }

  const widget: Widget = {
    ...host,
    fault,
    projecting,
    project,
    locked: presentation.locked,
    controlsHidden: presentation.hideControls,
    answerHidden,
    answerSealed,
    forPupil: Boolean(nested?.forPupil || definition.isForPupil?.(value)),
    commentaryHidden: answerHidden && presentation.hideAnswer && isFigure,
    showAnswer: (shown) => setShownFor(shown ? problem() : undefined),
    leftOut: answerHidden ? {} : leftOut,
    addField: fields.add,
    set(patch) {
      if (!isAllowed(patch)) return;
      thoughts.touch();
      host.set(patch);
    },
    replace(patch) {
      if (!isAllowed(patch)) return;
      thoughts.keep();
      host.set(patch);
    },
    reset:
      host.reset &&
      (() => {
        thoughts.keep();
        setShownFor(undefined);
        host.reset?.();
      }),
  };

  useLayoutEffect(() => {
    if (fault) host.publish({ status: "error", message: fault.message });
    else if (isFigure && !definition.pools) host.publish({ status: "ready" });
  });

  const unquoted = quoteLeftOut(
    wordy.flatMap((name) => (fields.has(name) ? [] : (widget.leftOut[name] ?? []))),
  );
  const classes = [
    "widget",
    projecting && "projecting",
    fillsScreen && "fills-screen",
    nested && "nested",
    fault && "stale",
  ];
  return (
    <StageContext.Provider value={stage}>
      <WidgetContext.Provider value={widget}>
        <div
          ref={root}
          class={classes.filter(Boolean).join(" ")}
          data-theme={presentation.theme}
          data-live={stage.still ? undefined : ""}
          lang={currentLanguage().locale}
          role="group"
          aria-label={say(definition.title)}
          tabIndex={fillsScreen ? -1 : undefined}
        >
          <div class="frame">
            {fault && <Stale message={fault.message} />}
            {fault && !fields.has(fault.attribute) && (
              <p class="fault frame-fault" role="alert">
                {fault.message}
              </p>
            )}
            <div class="frame-body">
              <Guard key={host.resets} value={value}>
                <definition.View value={value} />
              </Guard>
              {unquoted && <p class="note left-out">{say(unquoted)}</p>}
            </div>
            {(!nested || nested.tools) && (
              <Foot
                isBare={definition.isBare?.(value)}
                root={root}
                conceals={conceals}
                bringBack={thoughts.bringBack}
              />
            )}
          </div>
        </div>
      </WidgetContext.Provider>
    </StageContext.Provider>
  );
}
