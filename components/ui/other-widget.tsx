import { h, type ComponentChildren, type VNode } from "preact";
import { useWidget } from "#runtime/context.ts";
import type { State } from "#runtime/definition.ts";
import { widgetLink } from "#runtime/links.ts";
import { ELEMENT_PREFIX } from "#runtime/state.ts";
import { Icon } from "./icon.tsx";

interface OtherWidgetProps {
  name: string;
  attributes: State;
}

/** Opens another widget, in the given state, on a page of its own. */
export function WidgetLink(props: OtherWidgetProps & { children: ComponentChildren }): VNode {
  const href = widgetLink(useWidget().stage.site, props.name, props.attributes);
  return (
    <a class="button" href={href} target="_blank" rel="noopener">
      {props.children}
      <Icon name="open" />
    </a>
  );
}

/**
 * Another widget inside this one, fetched on demand. Its results stay inside. Unlike a link, it
 * works in sandboxes and single-file downloads.
 */
export function NestedWidget({ name, attributes }: OtherWidgetProps): VNode {
  return h(ELEMENT_PREFIX + name, { ...attributes, "data-nested": "" }) as VNode;
}
