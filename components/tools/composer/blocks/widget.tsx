import type { VNode } from "preact";
import { useContext, useMemo, useRef } from "preact/hooks";
import { Flags } from "#frame/share/flags.tsx";
import { readFields, valuesOf, withField } from "#lessons/fields.ts";
import type { Part } from "#lessons/outline.ts";
import { Setting } from "#questions/prose.tsx";
import { isCommon } from "#runtime/common-attributes.ts";
import type { Definition, State } from "#runtime/definition.ts";
import { definitionOf } from "#runtime/registry.ts";
import { filterState } from "#runtime/state.ts";
import { useLazy, type Lazy } from "#runtime/use-lazy.ts";
import { Fold } from "#ui/controls.tsx";
import { Loading } from "#ui/loading.tsx";
import { Toggle } from "#ui/options.tsx";
import { NestedWidget } from "#ui/other-widget.tsx";
import { Thumbnail } from "#ui/thumbnail.tsx";
import { t } from "#words/message.ts";
import { flagsOf, withFlag } from "./hiding.ts";

export interface BlockProps {
  body: string;
  /** `spell` names the box that is being typed in. */
  onChange(body: string, spell?: string): void;
}

/** A widget's definition, once it has come, and those of a block's fields that are its own. */
function useBlock(name: string, body: string): Lazy<Definition | undefined> & { own: State } {
  const load = useMemo(() => async () => definitionOf(name), [name]);
  const lazy = useLazy(load);
  // A lesson is other people's text, and must not be able to set `onclick`.
  const own = filterState(valuesOf(readFields(body).fields), (key) =>
    Object.hasOwn(lazy.module?.attributes ?? {}, key),
  );
  return { ...lazy, own };
}

export function WidgetGlance({ name, body }: Part): VNode {
  return <Thumbnail name={name} attributes={useBlock(name, body).own} />;
}

/** The widget itself, with nothing hidden or locked. Playing with it sets it up. */
export function WidgetEditor({ name, body, onChange }: BlockProps & { name: string }): VNode {
  const { module: definition, retry, own } = useBlock(name, body);
  // As the widget last gave it, with any space that is still being typed.
  const played = useRef<{ body: string; state: State }>();
  const { isHomework } = useContext(Setting);
  const values = valuesOf(readFields(body).fields);
  if (!definition) return <Loading retry={retry} />;

  function become(given: State = {}): void {
    const state = filterState(given, (key) => !isCommon(key));
    const keys = Object.keys({ ...own, ...state });
    const next = keys.reduce((text, key) => withField(text, key, state[key]), body);
    played.current = { body: next, state };
    onChange(next, "play");
  }

  function pool(isOn: boolean): void {
    const field = isOn ? definition!.pools![0] : undefined;
    // A puzzle has tips only when it can be tipped out.
    const text = field === "tips" ? withField(body, "tip-out", "true") : body;
    onChange(withField(text, "pool", field));
  }

  return (
    <>
      <p class="note">{t("Play with it. Pupils will find it as you leave it.")}</p>
      <NestedWidget
        name={name}
        attributes={played.current?.body === body ? played.current.state : own}
        onState={become}
      />
      <Fold title={t("What pupils may see and change")}>
        <div class="compose-flags">
          <Flags
            state={flagsOf(name, values, isHomework)}
            onChange={(flag, text) => onChange(withFlag({ name, body }, flag, text))}
          />
          {definition.pools && (
            <Toggle checked={Boolean(values.pool)} onChange={pool}>
              {t("In a live class, plot everybody’s results")}
            </Toggle>
          )}
        </div>
      </Fold>
    </>
  );
}
