import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Controls, Fold } from "#ui/controls.tsx";
import { Loading } from "#ui/loading.tsx";
import { Select } from "#ui/options.tsx";
import { NestedWidget } from "#ui/other-widget.tsx";
import { SharePanel } from "#frame/share/panel.tsx";
import { Presentation } from "#frame/share/presentation.tsx";
import { isCommon } from "#runtime/common-attributes.ts";
import { useWidget } from "#runtime/context.ts";
import type { Patch, Reference, State, WidgetDefinition } from "#runtime/definition.ts";
import type { WidgetElement } from "#runtime/element.ts";
import { attributeNames, filterState, patched } from "#runtime/state.ts";
import { useStyles } from "#runtime/styles.ts";
import { useLazy } from "#runtime/use-lazy.ts";
import { WIDGETS } from "#widgets/catalogue.ts";
import { REFERENCES } from "#widgets/references.ts";
import { say } from "#words/message.ts";
import { AttributeForm } from "./attribute-form.tsx";
import css from "./styles.css?inline";

/** A nested preview has no foot, which the embedded widget will have. */
const FOOT_HEIGHT = 50;

async function loadDefinitions(): Promise<
  Map<string, WidgetDefinition & { reference: Reference }>
> {
  const entries = Object.entries(WIDGETS).map(
    async ([name, load]) =>
      [name, { ...(await load()), reference: await REFERENCES[name]!() }] as const,
  );
  return new Map(await Promise.all(entries));
}

interface PreviewProps {
  name: string;
  state: State;
  onState(state: State): void;
  onHeight(height: number): void;
}

function Preview({ name, state, onState, onHeight }: PreviewProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current!;
    const follow = (event: Event): void => onState((event.target as WidgetElement).state);
    const observer = new ResizeObserver(() => onHeight(element.clientHeight + FOOT_HEIGHT));
    observer.observe(element);
    element.addEventListener("oddswap-state", follow);
    return () => {
      observer.disconnect();
      element.removeEventListener("oddswap-state", follow);
    };
  });
  return (
    <div ref={box}>
      <NestedWidget name={name} attributes={state} />
    </div>
  );
}

export function Builder({ value }: { value: { name: string; settings: State } }): VNode {
  useStyles(css);
  const { set, stage } = useWidget();
  const { module: definitions, retry } = useLazy(loadDefinitions);
  const [height, setHeight] = useState(0);
  if (!definitions) return <Loading retry={retry} />;

  const { name } = value;
  const definition = definitions.get(name)!;
  // The settings can come from a link, which must not be able to set `onclick`.
  const state = filterState(value.settings, (key) => attributeNames(definition).includes(key));
  const keep = (next: State, widget: string = name): void =>
    set({ widget, settings: new URLSearchParams(next).toString() });
  const change = (patch: Patch): void => keep(patched(state, patch, definition));
  const common = filterState(state, isCommon);

  return (
    <Controls class="column builder">
      <h2>1. Choose a widget</h2>
      <div class="fields">
        <Select
          label="Widget"
          options={[...definitions].map(([key, { title }]) => [key, say(title)])}
          value={name}
          onChange={(widget) => keep(common, widget)}
        />
        <Select
          label="Start from"
          unset="An example…"
          options={definition.examples.map(({ title }, index) => [index, say(title)])}
          value={undefined}
          onChange={(index) => keep({ ...common, ...definition.examples[index]!.attributes })}
        />
      </div>
      <p class="note">{say(definition.reference.summary)}</p>

      <h2>2. Set it up as your class should first see it</h2>
      <Preview name={name} state={state} onState={keep} onHeight={setHeight} />
      <Presentation state={state} set={change} />
      <Fold title="Every setting">
        <AttributeForm
          definition={definition}
          meanings={definition.reference.attributes}
          state={state}
          set={change}
        />
      </Fold>

      <h2>3. Take it away</h2>
      <SharePanel
        shared={{ site: stage.site, name, title: say(definition.title), state }}
        height={height}
      />
    </Controls>
  );
}
