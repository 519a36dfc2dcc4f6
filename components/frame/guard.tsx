import { Component, type ComponentChildren, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useWidget } from "#runtime/context.ts";
import { say } from "#words/message.ts";
import { BREAKDOWN } from "./use-reading.ts";

interface GuardProps {
  value: unknown;
  children: ComponentChildren;
}

/** Turns a view that throws into a message, until there is another value to try. */
export class Guard extends Component<GuardProps, { brokenBy?: { value: unknown } }> {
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
  useLayoutEffect(() => publish({ status: "error", message: say(BREAKDOWN) }));
  return (
    <p class="fault" role="alert">
      {say(BREAKDOWN)}
    </p>
  );
}
