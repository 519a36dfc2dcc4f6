import { io, type Socket } from "socket.io-client";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { drawCode, LIMITS, PATHS } from "#classroom/live/protocol.ts";
import { unpackSource } from "#lessons/source.ts";
import { range } from "#maths/lists.ts";
import { seededRandom } from "#maths/random.ts";
import { loadPacker } from "../../src/cli/lesson-packer.ts";
import { LESSON, startServer } from "../support/classroom.ts";

const CODE = "BCDFGH";
let server: Awaited<ReturnType<typeof startServer>>;
let sockets: Socket[] = [];

/** Connects, and gives what was heard by the time that it was let in or turned away. */
async function dial(who: "pupil" | "teacher", room: string, options: object) {
  const socket = io(`http://127.0.0.1:${server.port}`, {
    path: `/${PATHS[who]}`,
    query: { room },
    forceNew: true,
    reconnection: false,
    ...options,
  });
  sockets.push(socket);
  const heard: any[][] = [];
  socket.onAny((...event) => heard.push(event));
  const first = await new Promise<any>((resolve) => {
    for (const event of ["welcome", "survey", "out"]) socket.once(event, resolve);
    socket.once("connect_error", (error: any) => resolve(error.description ?? error.message));
  });
  const last = (name: string) => heard.findLast(([event]) => event === name)?.[1];
  return { socket, heard, first, last };
}

const secretOf = (number: number) => String(number).padStart(32, "0");
const pupil = (number: number, name: unknown = `Pupil ${number}`, room = CODE, more = {}) =>
  dial("pupil", room, {
    transports: ["websocket"],
    auth: { secret: secretOf(number), name },
    ...more,
  });
const teacher = (auth: object = { source: LESSON }, room = CODE, key = server.key) =>
  dial("teacher", room, { auth, extraHeaders: { authorization: `Bearer ${key}` } });
const codes = (count: number) => range(count).map((at) => drawCode(seededRandom(`room ${at}`)));

describe("rooms", () => {
  beforeEach(async () => void (server = await startServer()));
  afterEach(async () => {
    for (const socket of sockets) socket.disconnect();
    sockets = [];
    await server.stop();
  });

  it("are opened and watched only with the key", async () => {
    expect((await teacher(undefined, CODE, "0".repeat(32))).first).toBe(403);
    expect((await pupil(1)).first).toBe("no-room");
    await teacher();
    expect((await teacher({}, CODE, "")).first).toBe(403);
    expect((await dial("teacher", CODE, { auth: { key: server.key } })).first).toBe(403);
    expect((await teacher({})).first.source).toBe(LESSON);
  });

  it("send a pupil no notes, no homework key and nothing of a classmate", async () => {
    const staff = await teacher({ source: LESSON.replace("title:", "mode: homework\ntitle:") });
    const [ada, ben] = [await pupil(1, "Ada"), await pupil(2, "Ben")];
    await ada.socket.emitWithAck("work", "ADAS-WORK");
    staff.socket.emit("slip", ada.first.id, "ADAS-SLIP");
    staff.socket.emit("steer", { picks: [{ key: "why.1", text: "ADAS-WORDS" }], isPaused: true });
    await expect.poll(() => ben.last("orders")).toEqual({ isPaused: true });
    expect(ada.last("slip")).toBe("ADAS-SLIP");
    const all = JSON.stringify(ben.heard) + unpackSource(ben.first.copy);
    expect(all).toContain("How few switches");
    expect(all).not.toMatch(new RegExp(`SECRET|ADAS|"Ada"|${ada.first.id}|right:|number: 4`));
  });

  it("let nobody answer as somebody else", async () => {
    const staff = await teacher();
    const ada = await pupil(1, "Ada Lovelace");
    expect((await pupil(2, " ada  LOVELÁCE")).first).toBe("name-taken");
    const auth = { secret: secretOf(3), name: "Ben", id: ada.first.id };
    const ben = await pupil(3, "Ben", CODE, { auth });
    const work = JSON.stringify({ id: ada.first.id });
    await ben.socket.emitWithAck("work", work);
    await expect.poll(() => staff.last("seat")).toMatchObject({ name: "Ben", work });
    const { seats } = (await teacher({})).first;
    expect(seats.map(({ name, work }) => [name, Boolean(work)])).toEqual([
      ["Ada Lovelace", false],
      ["Ben", true],
    ]);
  });

  it("take no orders from a pupil, and outlast whatever one sends", async () => {
    await teacher();
    const [ada, ben] = [await pupil(1), await pupil(2)];
    for (const event of [
      "end",
      "steer",
      "remove",
      "rename",
      "carry",
      "uncarry",
      "votes",
      "slip",
      "survey",
      "work",
      "toString",
    ]) {
      for (const data of [[], [null], [{ isLocked: true }], [ada.first.id, true, 7]]) {
        ben.socket.emit(event, ...data);
      }
    }
    expect(await ben.socket.emitWithAck("work", { length: 1 })).toBe("bad-message");
    for (const [at, packet] of [
      "2[",
      "9",
      '2["error"]',
      '2["disconnect"]',
      "2{}",
      "0/x,",
    ].entries()) {
      const { socket } = await pupil(10 + at);
      socket.io.engine.write(packet);
    }
    for (const name of ["", " ", 7, null, {}, "x".repeat(9999)]) {
      expect((await pupil(3, name)).first).toBe("bad-message");
    }
    expect(await ada.socket.emitWithAck("work", "still here")).toBeFalsy();
    expect((await teacher({})).first.pace.isLocked).toBe(false);
  });

  it("lock, rename and remove, and keep all three through a restart", async () => {
    const staff = await teacher();
    const [ada, ben] = [await pupil(1, "Ada"), await pupil(2, "Ben")];
    await ada.socket.emitWithAck("work", "old");
    expect(await staff.socket.emitWithAck("rename", ada.first.id, "ben")).toBe("name-taken");
    staff.socket.emit("steer", { isLocked: true });
    await staff.socket.emitWithAck("rename", ada.first.id, "Ada L");
    await staff.socket.emitWithAck("remove", ben.first.id, true);
    await expect.poll(() => [ada.last("name"), ben.last("out")]).toEqual(["Ada L", "removed"]);
    expect((await pupil(3)).first).toBe("locked");
    const ledger = (await teacher({})).first;

    await server.stop();
    await server.start();
    server.open(CODE, LESSON);
    const [early, stranger] = [await pupil(1, "Ada"), await pupil(3)];
    await early.socket.emitWithAck("work", "new");
    const { seats } = (await teacher(ledger)).first;
    expect(seats[0]).toMatchObject({ name: "Ada L", work: "new", isHere: true });
    await expect.poll(() => stranger.last("out")).toBe("removed");
    expect([(await pupil(2)).first, (await pupil(4)).first]).toEqual(["removed", "locked"]);
  });

  it("carry work to another device only for the teacher, and keep the first device out", async () => {
    const staff = await teacher();
    const [ada, again] = [await pupil(1, "Ada"), await pupil(2, "Ada 2"), await pupil(3, "Ben")];
    const carry = (from: object) => staff.socket.emitWithAck("carry", again.first.id, from, "HERS");
    expect(await carry({ id: "last-week", name: "Ben" })).toBe("name-taken");
    expect(await carry({ id: ada.first.id, name: "Ada" })).toBeFalsy();
    expect((await pupil(1, "Ada")).first).toBe("removed");
    expect((await pupil(2, "Ada 2")).first).toMatchObject({ name: "Ada", carried: "HERS" });
    expect((await pupil(4, "Ada")).first).toBe("name-taken");
  });

  it("hold verdicts back only while the projector is there to release them", async () => {
    const [projector, ada] = [await teacher(), await pupil(1)];
    projector.socket.emit("votes", ["common.1"]);
    await expect.poll(() => ada.last("orders")?.votes).toEqual(["common.1"]);
    expect((await pupil(2)).first.orders.votes).toEqual(["common.1"]);
    projector.socket.disconnect();
    await expect.poll(() => ada.last("orders")).toEqual({ isPaused: false });
  });

  it("turn a pupil out for another tab, but not for the same page's late knock", async () => {
    await teacher();
    const from = (tab: string) =>
      pupil(1, "", CODE, { auth: { secret: secretOf(1), name: "Ada", tab } });
    const [first, second] = [await from("a"), await from("a"), await from("b")];
    await expect
      .poll(() => [first.socket.connected, second.last("out")])
      .toEqual([false, "elsewhere"]);
    expect([first.last("out"), first.socket.active]).toEqual([undefined, true]);
  });

  it("refuse a pupil, and a room, past the limit", async () => {
    await teacher();
    for (const number of range(LIMITS.pupils)) (await pupil(number)).socket.disconnect();
    expect((await pupil(LIMITS.pupils)).first).toBe("full");
    expect((await pupil(7)).first.name).toBe("Pupil 7");
    const [last, ...others] = codes(LIMITS.rooms);
    for (const code of others) server.open(code, "Hello");
    expect((await teacher(undefined, last)).first).toBe("too-many-rooms");
  });

  it("refuse messages that are too long or too many, from that pupil alone", async () => {
    await teacher();
    const [ada, ben, cy] = [await pupil(1), await pupil(2), await pupil(3)];
    expect(await ada.socket.emitWithAck("work", "x".repeat(LIMITS.work + 1))).toBe("too-long");
    ada.socket.emit("work", "x".repeat(5 * LIMITS.work));
    await expect.poll(() => ada.socket.connected).toBe(false);
    const sent = range(LIMITS.points + 9).map(() => ben.socket.emitWithAck("work", "x"));
    expect((await Promise.all(sent)).at(-1)).toBe("too-fast");
    expect(await cy.socket.emitWithAck("work", "x".repeat(LIMITS.work))).toBeFalsy();
  });

  it("slow the guessing of codes, but not a class that is waiting or seated", async () => {
    await teacher();
    await pupil(1);
    for (const number of range(2 * LIMITS.guesses)) {
      expect((await pupil(number, "Waiting", "XXXXXX")).first).toBe("no-room");
    }
    const replies: string[] = [];
    for (const [at, code] of codes(LIMITS.guesses).entries()) {
      const extraHeaders = { "x-forwarded-for": `192.0.2.${at}` };
      replies.push((await pupil(2, "Guess", code, { extraHeaders })).first);
    }
    expect(replies.slice(-2)).toEqual(["no-room", "too-fast"]);
    expect((await pupil(2)).first).toBe("too-fast");
    expect((await pupil(1)).first.name).toBe("Pupil 1");
  });

  it("refuse a lesson with a fault, and forget a class that has ended", async () => {
    expect((await teacher({ source: "```ntoes\nSecret\n```" })).first).toBe("bad-lesson");
    const [staff, ada] = [await teacher(), await pupil(1)];
    staff.socket.emit("end");
    await expect.poll(() => ada.last("out")).toBe("ended");
    expect((await teacher({})).first).toBe("no-room");
  });
});

it("keeps the transport out of an offline file", async () => {
  const { lessonPage } = await loadPacker("dist");
  expect(await lessonPage(LESSON)).not.toMatch(/rooms\/pupil|\bEIO\b/);
});
