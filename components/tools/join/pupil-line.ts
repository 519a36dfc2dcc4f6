import type { Socket } from "socket.io-client";
import { BROWSER_STORE } from "#classroom-ui/browser-store.ts";
import { dial, Feed, secureRandom } from "#classroom-ui/live/line.ts";
import { withCarried, writeProgress } from "#classroom/live/progress.ts";
import { LIMITS, type FromPupil, type ToPupil } from "#classroom/live/protocol.ts";
import type { Knock, Orders, Refusal, Welcome } from "#classroom/live/protocol.ts";
import { seedFor, type Pupil } from "#classroom/pupil.ts";
import type { Store } from "#classroom/store.ts";
import { namesOf } from "#lessons/problem.ts";
import { remember, type Person } from "./people.ts";

/** Between one message and the next; before an unanswered one is given up; and between knocks. */
const GAP_MS = 250;
const PATIENCE_MS = 8000;
const RETRY_MS = 2000;
/** Nobody stays held or paused by a teacher whom they can no longer hear. */
const RELEASE_MS = 30_000;
const FREE: Orders = { isPaused: false };

/** A seat that has been taken. The tab keeps it, so that a reload needs neither name nor server. */
export interface Sitting extends Required<Omit<Welcome, "orders" | "carried">> {
  readonly person: Person;
  /** Present once the class has ended: what the teacher had by then. The same code may be another class's next. */
  readonly ended?: { readonly delivered?: string };
}

export interface Standing {
  readonly sitting?: Sitting;
  readonly isConnected: boolean;
  /** Whether the room has the work as it stands. */
  readonly isDelivered: boolean;
  readonly orders: Orders;
  /** Why it has stopped trying. */
  readonly out?: Refusal;
  /** The server answers, but has no such room. */
  readonly isShut?: boolean;
  readonly isTooLong?: boolean;
  readonly slip?: string;
}

export interface PupilLine {
  readonly feed: Feed<Standing>;
  /** The browser's own store, for one pupil, which also sends whatever it saves. */
  readonly store: Store;
  close(): void;
}

/**
 * Joins a room. Work is always saved here first, and all of it is sent on every connection.
 * A class that has ended is tried again only if that `isAsked`, and then only once.
 */
export function sitDown(
  site: string,
  room: string,
  person: Person,
  sitting?: Sitting,
  isAsked?: boolean,
): PupilLine {
  const feed = new Feed<Standing>({
    sitting,
    isConnected: false,
    isDelivered: false,
    orders: FREE,
  });
  const closing = new AbortController();
  const tab = String(secureRandom());
  const isResting = sitting?.ended && !isAsked;
  let delivered = sitting?.ended?.delivered;
  let isSending = false;
  let release: ReturnType<typeof setTimeout> | undefined;

  function load(): Pupil {
    const { id, name, lesson } = feed.state.sitting!;
    const kept = namesOf(lesson)
      .flatMap(BROWSER_STORE.load)
      .find((own) => own.id === id);
    return { id, seed: seedFor(name), step: 1, works: {}, widgets: {}, ...kept, name };
  }

  function save(pupil: Pupil): boolean {
    const { lesson } = feed.state.sitting!;
    const others = BROWSER_STORE.load(lesson).filter(({ id }) => id !== pupil.id);
    const isSaved = BROWSER_STORE.save(lesson, [pupil, ...others], []);
    void send();
    return isSaved;
  }

  /** Once the class has ended, looking back through the steps is no new work. */
  function progress(): string {
    const { step } = feed.state.out === "ended" && delivered ? JSON.parse(delivered) : load();
    return writeProgress({ ...load(), step });
  }

  async function send(): Promise<void> {
    const work = progress();
    const [isDelivered, isTooLong] = [work === delivered, work.length > LIMITS.work];
    feed.update({ isDelivered, isTooLong });
    if (isSending || isDelivered || isTooLong || !socket.connected) return;
    isSending = true;
    const connection = socket.io.engine;
    const refusal = await socket
      .timeout(PATIENCE_MS)
      .emitWithAck("work", work)
      // A connection that died in a tablet's sleep gives no other sign.
      .catch(() => {
        // Closing only the engine would wait for what it could not send.
        if (socket.connected && socket.io.engine === connection) socket.disconnect().connect();
        return "unanswered";
      });
    if (!refusal) {
      delivered = work;
      feed.update({ isDelivered: work === progress() });
    }
    setTimeout(
      () => ((isSending = false), void send()),
      refusal === "too-fast" ? RETRY_MS : GAP_MS,
    );
  }

  function sit(next: Omit<Sitting, "person">): void {
    const lessons = [...new Set([...person.lessons, next.lesson])];
    const own = { ...person, name: next.name, room, lessons };
    remember(own);
    feed.update({ sitting: { ...next, person: own } });
  }

  function obey(orders: Orders, carried?: string): void {
    feed.update({ orders });
    const pupil = withCarried(load(), carried);
    save({ ...pupil, step: orders.heldAt ?? pupil.step });
  }

  function stop(out: Refusal): void {
    closing.abort();
    if (out === "ended" && feed.state.sitting)
      feed.update({ sitting: { ...feed.state.sitting, ended: { delivered } } });
    feed.update({ out, isConnected: false, orders: FREE });
  }

  function knock(): Knock {
    const { name = person.name, version } = feed.state.sitting ?? {};
    const isSure = version !== undefined || person.room === room;
    return { secret: person.secret, name, tab, version, doubts: isSure ? [] : person.lessons };
  }

  const socket: Socket<ToPupil, FromPupil> = dial(site, "pupil", room, closing.signal, {
    transports: ["websocket", "polling"],
    tryAllTransports: true,
    autoConnect: !isResting,
    auth: (give) => give(knock()),
  });
  socket.on("welcome", ({ orders, carried, copy = feed.state.sitting!.copy, ...welcome }) => {
    clearTimeout(release);
    delivered = undefined;
    sit({ ...welcome, copy });
    feed.update({ isConnected: true, isShut: false });
    obey(orders, carried);
  });
  socket.on("orders", obey);
  socket.on("name", (name, carried) => {
    sit({ ...feed.state.sitting!, name });
    obey(feed.state.orders, carried);
  });
  socket.on("slip", (slip) => feed.update({ slip }));
  socket.on("out", stop);
  socket.on("disconnect", () => {
    feed.update({ isConnected: false });
    clearTimeout(release);
    release = setTimeout(() => feed.update({ orders: FREE }), RELEASE_MS);
  });
  socket.on("connect_error", ({ message }) => {
    if (feed.state.sitting?.ended) return stop("ended");
    if (socket.active) return;
    // After a restart, the room is back as soon as the teacher's page is.
    const isPassing = feed.state.sitting && (message === "no-room" || message === "too-fast");
    if (!isPassing) return stop(message as Refusal);
    feed.update({ isShut: message === "no-room" });
    socket.disconnect();
    setTimeout(() => closing.signal.aborted || socket.connect(), RETRY_MS);
  });

  if (isResting) stop("ended");
  if (sitting?.ended) void send();

  const store: Store = {
    get learner() {
      return feed.state.sitting;
    },
    get room() {
      const { orders, isConnected, isTooLong, isDelivered, out } = feed.state;
      return {
        isHeld: orders.heldAt !== undefined,
        isOpen: out === "ended" ? isDelivered : isConnected && !isTooLong,
        isDelivered,
        votes: orders.votes ?? [],
      };
    },
    isUsable: BROWSER_STORE.isUsable,
    load: () => [load()],
    save: (_, [pupil]) => save(pupil!),
    watch: (listener) => feed.watch(listener),
  };
  return { feed, store, close: () => closing.abort() };
}
