import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useWidget } from "#runtime/context.ts";
import { pageLink } from "#runtime/links.ts";
import { FIGURE_PREFIX } from "#runtime/state.ts";
import { useLazy } from "#runtime/use-lazy.ts";
import { Icon, type IconName } from "#ui/icon.tsx";
import { Loading } from "#ui/loading.tsx";

const loadShare = (): Promise<typeof import("./share/dialog.tsx")> => import("./share/dialog.tsx");
const loadProjector = (): Promise<typeof import("./projector.ts")> => import("./projector.ts");

interface FootProps {
  root: RefObject<HTMLElement>;
  /** Whether the answer is something that the reader has to ask for. */
  conceals: boolean;
  project(on: boolean): void;
}

/** The caption, and the tools that every widget has. */
export function Foot({ root, conceals, project }: FootProps): VNode {
  const { name, stage, reset, projecting, controlsHidden, answerHidden, showAnswer } = useWidget();
  const [sharing, setSharing] = useState(false);
  const share = useLazy(loadShare, sharing);
  const canShare = !name.startsWith(FIGURE_PREFIX) && !controlsHidden;
  const projector = useLazy(loadProjector, projecting);

  useLayoutEffect(() => {
    if (projecting) return projector.module?.project(root.current!, () => project(false));
  }, [projecting, projector.module]);

  return (
    <div class="frame-foot">
      <div class="frame-caption">
        <slot name="caption">
          <a href={pageLink(stage.site, "")} target="_blank" rel="noopener">
            Odd Swap
          </a>
        </slot>
      </div>
      <div class="frame-tools controls">
        {conceals && !answerHidden && (
          <Tool icon="eye" name="Hide answer" onClick={() => showAnswer(false)} />
        )}
        <Tool icon="reset" name="Reset" onClick={reset} />
        <Tool
          icon={projecting ? "close" : "projector"}
          name={projecting ? "Leave projector" : "Projector"}
          named={canShare || projecting}
          class="frame-projector"
          onClick={() => project(!projecting)}
        />
        {canShare && <Tool icon="share" name="Share" named onClick={() => setSharing(true)} />}
      </div>
      {projecting && projector.retry && <Loading retry={projector.retry} />}
      {sharing && share.retry && <Loading retry={share.retry} />}
      {sharing && share.module && <share.module.ShareDialog onClose={() => setSharing(false)} />}
    </div>
  );
}

interface ToolProps {
  icon: IconName;
  name: string;
  /** Whether the name is shown beside the icon, where there is room. */
  named?: boolean;
  class?: string;
  onClick?: () => void;
}

function Tool({ icon, name, named, class: extra = "", onClick }: ToolProps): VNode {
  return (
    <button
      type="button"
      class={`quiet ${extra}`}
      aria-label={name}
      aria-disabled={!onClick}
      title={name}
      onClick={onClick}
    >
      <Icon name={icon} />
      {named && <span class="frame-tool-name">{name}</span>}
    </button>
  );
}
