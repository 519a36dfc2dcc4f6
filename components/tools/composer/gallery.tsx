import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStyles } from "#runtime/styles.ts";
import { Dialog } from "#ui/dialog.tsx";
import { NestedWidget } from "#ui/other-widget.tsx";
import { t } from "#words/message.ts";
import css from "./gallery.css?inline";
import type { MenuProps } from "./question-menu.tsx";
import type { Exhibit, Shelf } from "./shelf.ts";
import { Box } from "./typed.tsx";

/** What is scrolled straight past is never fetched. */
const LINGER_MS = 120;
const BARE = { "hide-controls": "true" };

/** The widget itself, small and out of reach. It runs only while it is in view. */
function Picture({ name }: Pick<Exhibit, "name">): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [isSeen, setSeen] = useState(false);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const observer = new IntersectionObserver((entries) => {
      clearTimeout(timer);
      timer = setTimeout(() => setSeen(entries.at(-1)!.isIntersecting), LINGER_MS);
    });
    observer.observe(box.current!);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, []);
  return (
    <div ref={box} class="gallery-picture" inert>
      <div>{isSeen && <NestedWidget name={name} attributes={BARE} />}</div>
    </div>
  );
}

function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

export function Gallery({ shelf, onPick, onClose }: MenuProps & { shelf: Shelf }): VNode {
  useStyles(css);
  const [query, setQuery] = useState("");
  const wanted = folded(query).split(/\s+/);
  const groups = shelf.groups
    .map(({ title, exhibits }) => ({
      title,
      exhibits: exhibits.filter((exhibit) => {
        const words = folded([title, ...Object.values(exhibit)].join(" "));
        return wanted.every((word) => words.includes(word));
      }),
    }))
    .filter(({ exhibits }) => exhibits.length > 0);
  const count = groups.flatMap(({ exhibits }) => exhibits).length;

  return (
    <Dialog title={t("Add a widget or figure")} wide onClose={onClose}>
      <Box label={t("Search")} bare value={query} onChange={setQuery} />
      <p class={count ? "spoken" : "note"} role="status">
        {t("{count, plural, =0 {Nothing matches. Try fewer words.} other {# to choose from.}}", {
          count,
        })}
      </p>
      <div class="gallery">
        {groups.map(({ title, exhibits }) => (
          <div key={title}>
            <h3>{title}</h3>
            <ul>
              {exhibits.map(({ name, title, about }) => (
                <li key={name}>
                  <Picture name={name} />
                  <button type="button" title={about} onClick={() => onPick({ name, body: "" })}>
                    {title}
                  </button>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
