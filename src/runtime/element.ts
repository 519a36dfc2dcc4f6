import { say } from "#words/message.ts";
import { isCommon } from "./common-attributes.ts";
import type { Host } from "./context.ts";
import type { Definition, Patch, Result, State } from "./definition.ts";
import { keepUsedKeys } from "./keys.ts";
import { widgetLink } from "./links.ts";
import { LOAD_FAILURE } from "./load-failure.ts";
import { LoadNotice } from "./load-notice.ts";
import { whenOnline } from "./network.ts";
import { ELEMENT_PREFIX, FIGURE_PREFIX, filterState, patched } from "./state.ts";
import { whenNear } from "./viewport.ts";

/** Draws a host into a shadow root, or with no host takes it down again. */
export type Draw = (root: ShadowRoot, host?: Omit<Host, "stage">) => void;
export type Load = () => Promise<{ definition: Definition; draw: Draw }>;

/** How a tag gets its code. A tag is defined for good, but a newer embed.js can replace this. */
interface Supply {
  load: Load;
  /** Tells each element on the page that `load` has changed. */
  readonly followers: Set<() => void>;
}

declare global {
  var oddswapSupplies: Record<string, Supply> | undefined;
}

const LOADING: Result = { status: "working" };

/** The command loads this code to pack it, where there is no DOM. */
const Base = globalThis.HTMLElement ?? Object;

/**
 * The element behind every widget. Like an `<input>`, it leaves its attributes as the page wrote
 * them and keeps the reader's changes apart, until the page sets an attribute again.
 */
export abstract class WidgetElement extends Base {
  protected abstract readonly supply: Supply;
  protected abstract readonly isTool: boolean;

  readonly #name = this.localName.slice(ELEMENT_PREFIX.length);
  readonly #isStill = Boolean(this.shadowRoot);
  readonly #root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
  // The attribute names arrive with the definition, too late for observedAttributes.
  readonly #observer = new MutationObserver((changes) => this.#follow(changes));
  #loaded?: Awaited<ReturnType<Load>>;
  /** The function that has loaded its code, or is doing so. */
  #loadedBy?: Load;
  #notice?: LoadNotice;
  #stopWaiting?: () => void;
  #resets = 0;
  #changed?: State;
  #dirty = false;
  #result = LOADING;
  #published = "";

  constructor() {
    super();
    this.#observer.observe(this, { attributes: true });
    // A tool has its page to itself, and a nested widget's keys are its outer one's to keep.
    keepUsedKeys(this, () => !this.isTool && !this.#nesting());
  }

  /** After a redeploy, the rest of the old code may be gone. The state is kept. */
  readonly #renew = (): void => {
    if (this.#loadedBy || this.#notice) this.#wake();
  };

  connectedCallback(): void {
    this.supply.followers.add(this.#renew);
    // A still can wait until it is nearly in view. A bare element's page may want its result now.
    if (this.#isStill && !this.#loaded) this.#stopWaiting = whenNear(this, () => this.#wake());
    else this.#wake();
  }

  disconnectedCallback(): void {
    this.supply.followers.delete(this.#renew);
    this.#stopWaiting?.();
    this.#loaded?.draw(this.#root);
  }

  get result(): Result {
    if (!this.#loaded && this.#result === LOADING) this.#wake();
    this.#follow(this.#observer.takeRecords());
    this.#draw();
    return this.#result;
  }

  /** The attributes that would show what the reader now sees. */
  get state(): State {
    const state: Record<string, string> = {};
    for (const name of this.getAttributeNames()) {
      if (!this.#changed || isCommon(name)) state[name] = this.getAttribute(name)!;
    }
    return filterState({ ...state, ...this.#changed }, (name) => this.#takes(name));
  }

  /** Puts the widget in a state as if the reader had, or with `undefined` drops their changes. */
  restore(state: State | undefined): void {
    this.#changed = state && filterState(state, (name) => !isCommon(name));
    this.#redraw();
    this.dispatchEvent(new CustomEvent("oddswap-state", { bubbles: true, detail: this.#changed }));
  }

  /** Returns to the attributes, as the Reset button does. */
  reset(): void {
    this.#resets++;
    this.restore(undefined);
  }

  /** Until the definition comes, any name may be one of its attributes. */
  #takes(name: string): boolean {
    const own = this.#loaded?.definition.attributes;
    return !own || Object.hasOwn(own, name) || isCommon(name);
  }

  #wake(): void {
    this.#stopWaiting?.();
    const { load } = this.supply;
    if (this.#loaded) this.#redraw();
    if (this.#loadedBy === load || !this.isConnected) return;
    this.#loadedBy = load;
    if (!this.#loaded)
      this.#notice ??= new LoadNotice(this.#root, this.#isStill, () => this.#page());
    load().then(
      (loaded) => {
        if (this.#loadedBy !== load) return;
        this.#loaded?.draw(this.#root);
        this.#loaded = loaded;
        this.#redraw();
      },
      () => this.#loadedBy === load && this.#fail(),
    );
  }

  #fail(): void {
    this.#loadedBy = undefined;
    if (this.isConnected) this.#stopWaiting = whenOnline(() => this.#wake());
    if (this.#loaded) return;
    this.#notice?.fail(() => {
      this.#notice!.remove();
      this.#notice = undefined;
      this.#wake();
    });
    this.#publish({ status: "error", message: say(LOAD_FAILURE) });
  }

  /** Where it can be opened alone. Our own pages would fare no better there than here. */
  #page(): string | undefined {
    const { site } = oddswapLoader;
    if (location.href.startsWith(site) && parent === window) return undefined;
    const state = filterState(this.state, (name) => !/^(class|id|style|data-.*)$/.test(name));
    return site && widgetLink(site, this.#name, state);
  }

  #follow(changes: readonly MutationRecord[]): void {
    const definition = this.#loaded?.definition;
    if (changes.length === 0) return;
    if (!definition) return this.#wake();
    for (const name of changes.map((change) => change.attributeName!)) {
      if (name === "data-nested") this.#redraw();
      if (!this.#takes(name)) continue;
      if (!isCommon(name)) this.#changed = undefined;
      const rival = definition.attributes[name]?.replaces;
      if (rival && this.hasAttribute(name)) {
        // A rival set in the same breath is left for the widget to reconcile.
        const isOlder = changes.every((change) => change.attributeName !== rival);
        if (isOlder) this.removeAttribute(rival);
      }
      this.#redraw();
    }
  }

  #redraw(): void {
    this.#dirty = true;
    queueMicrotask(() => this.#draw());
  }

  #draw(): void {
    if (!this.#dirty || !this.#loaded || !this.isConnected) return;
    this.#dirty = false;
    const { definition, draw } = this.#loaded;
    draw(this.#root, {
      name: this.#name,
      definition,
      state: this.state,
      nested: this.#nesting(),
      isTool: this.isTool,
      resets: this.#resets,
      reset: this.#changed && (() => this.reset()),
      restore: (state) => this.restore(state),
      arrive: () => this.#notice?.remove(),
      set: (patch: Patch) => this.restore(patched(this.state, patch, definition)),
      publish: (result) => this.#publish(result),
    });
  }

  #nesting(): Host["nested"] {
    if (!((this.getRootNode() as ShadowRoot).host instanceof WidgetElement)) return undefined;
    const marks = this.dataset.nested ?? "";
    const has = (mark: string): boolean => marks.includes(mark);
    return {
      projecting: has("projecting"),
      tools: has("tools"),
      forPupil: has("pupil"),
      sealed: has("sealed"),
    };
  }

  #publish(news: Result): void {
    const json = JSON.stringify(news);
    if (json === this.#published) return;
    this.#published = json;
    const result = (this.#result = JSON.parse(json) as Result);
    if (this.#name.startsWith(FIGURE_PREFIX)) return;
    // A nested widget's results are heard only inside the widget around it.
    const composed = !this.#nesting();
    // Listeners run after the drawing, so they are free to change the element.
    queueMicrotask(() => {
      const type = "oddswap-result";
      this.dispatchEvent(new CustomEvent(type, { bubbles: true, composed, detail: result }));
      if (composed && parent !== window)
        parent.postMessage({ type, widget: this.#name, result }, "*");
    });
  }
}

/** Defines `<oddswap-NAME>`, or takes it over from an earlier copy of the script. */
export function defineElement(name: string, isTool: boolean, load: Load): void {
  const supply = ((globalThis.oddswapSupplies ??= {})[name] ??= { load, followers: new Set() });
  supply.load = load;
  for (const renew of supply.followers) renew();
  if (customElements.get(ELEMENT_PREFIX + name)) return;
  customElements.define(
    ELEMENT_PREFIX + name,
    class extends WidgetElement {
      protected readonly supply = supply;
      protected readonly isTool = isTool;
    },
  );
}
