import { Component, type ComponentChildren, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWidget, WidgetContext, type Host, type Widget } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import { FIGURE_PREFIX, filterState } from "#runtime/state.ts";
import { say } from "#words/message.ts";
import tokens from "../../src/styles/tokens.css?inline";
import base from "./base.css?inline";
import { Foot } from "./foot.tsx";
import css from "./frame.css?inline";
import { BREAKDOWN, useReading } from "./use-reading.ts";

/** Everything that widgets and figures have in common, around the view that is their own. */
export function Frame({ host }: { host: Host }): VNode {
  const { definition, state, stage } = host;
  for (const sheet of [tokens, base, css]) stage.addStyles(sheet);
  const root = useRef<HTMLDivElement>(null);
  const { value, presentation, fault } = useReading(definition, state);
  const [projecting, setProjecting] = useState(false);
  const [resets, setResets] = useState(0);

  const isProblem = (name: string): boolean => Boolean(definition.attributes[name]?.problem);
  const problem = JSON.stringify([
    projecting,
    Object.entries(filterState(state, isProblem)).sort(),
  ]);
  const [shownFor, setShownFor] = useState<string>();
  const conceals = presentation.hideAnswer || projecting;

  const widget: Widget = {
    ...host,
    fault,
    projecting,
    locked: presentation.locked,
    controlsHidden: presentation.hideControls,
    answerHidden: conceals && shownFor !== problem,
    showAnswer: (shown) => setShownFor(shown ? problem : undefined),
    set(patch: Patch) {
      const changes = (name: string): boolean => patch[name]?.toString() !== state[name];
      const isForbidden = presentation.locked && Object.keys(patch).filter(isProblem).some(changes);
      if (!isForbidden) host.set(patch);
    },
    reset:
      host.reset &&
      (() => {
        host.reset?.();
        setResets(resets + 1);
      }),
  };

  useLayoutEffect(() => {
    if (fault) host.publish({ status: "error", message: fault.message });
    else if (host.name.startsWith(FIGURE_PREFIX)) host.publish({ status: "ready" });
  });

  const classes = ["widget", projecting && "projecting", host.nested && "nested", fault && "stale"];
  return (
    <WidgetContext.Provider value={widget}>
      <div
        ref={root}
        class={classes.filter(Boolean).join(" ")}
        data-theme={presentation.theme}
        data-live={stage.still ? undefined : ""}
        lang="en-GB"
        role="group"
        aria-label={say(definition.title)}
        tabIndex={projecting ? -1 : undefined}
      >
        <div class="frame">
          {fault && <p class="frame-stale">Out of date: this picture is not of your input</p>}
          <div class="frame-body">
            {fault && (
              <p class="fault frame-fault" role="alert">
                {fault.message}
              </p>
            )}
            <Guard key={resets} value={value}>
              <definition.View value={value} />
            </Guard>
          </div>
          {!host.nested && <Foot root={root} conceals={conceals} project={setProjecting} />}
        </div>
      </div>
    </WidgetContext.Provider>
  );
}

interface GuardProps {
  value: unknown;
  children: ComponentChildren;
}

/** Turns a view that throws into a message, until there is another value to try. */
class Guard extends Component<GuardProps, { brokenBy?: { value: unknown } }> {
  override componentDidCatch(error: unknown): void {
    reportError(error);
    this.setState({ brokenBy: { value: this.props.value } });
  }

  override render(): ComponentChildren {
    const { brokenBy } = this.state;
    return brokenBy && brokenBy.value === this.props.value ? <Breakdown /> : this.props.children;
  }
}

function Breakdown(): VNode {
  const { publish } = useWidget();
  useLayoutEffect(() => publish({ status: "error", message: BREAKDOWN }));
  return (
    <p class="fault" role="alert">
      {BREAKDOWN}
    </p>
  );
}
