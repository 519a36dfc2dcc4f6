import { timingSafeEqual } from "node:crypto";
import type { Server as HttpServer } from "node:http";
import { setFlagsFromString } from "node:v8";
import { Server } from "socket.io";
import { LIMITS, PATHS } from "#classroom/live/protocol.ts";
import type { FromTeacher, Ledger, Refusal, Seat, ToTeacher } from "#classroom/live/protocol.ts";
import { Room } from "#classroom/live/room.ts";
import { attempt } from "#readers/text/attempt.ts";
import { servePupils } from "./room-pupils.ts";
import { answer, codeOf, hashOf, tell, TIMES, turnOut } from "./room-sockets.ts";
import type { Class, TeacherSocket } from "./room-sockets.ts";

/* Carries messages between a room's people. It logs nothing, and keeps nothing but in memory. */

/** Room for a lesson with a full room's work. */
const MOST_BYTES = 40e6;
/** A room that nobody has been in for this long is forgotten. */
const IDLE_MS = 6 * 3600_000;

export interface RoomOptions {
  readonly key: string;
  /** The addresses to show a class. */
  sites(): readonly string[];
  /** Whether to believe the address that a proxy says a request came from. */
  readonly isProxied?: boolean;
}

export interface Rooms {
  /** Throws an InputError for a lesson that must not be given out. */
  open(code: string, source: string): void;
  /** Ends the HTTP server too. */
  close(): Promise<void>;
}

/** Brings a pupil's device into line with its seat. */
function enforce({ pupils }: Class, { id, name, carried, isRemoved }: Seat): void {
  if (isRemoved) turnOut(pupils.get(id), "removed");
  else pupils.get(id)?.emit("name", name, carried);
}

function order({ room, pupils }: Class): void {
  for (const pupil of pupils.values()) pupil.emit("orders", room.orders);
}

function obey(socket: TeacherSocket, own: Class, end: () => void): void {
  const { room, pupils, teachers } = own;

  function announce(changed: Seat | Seat[] | Refusal, reply: unknown): void {
    if (typeof changed === "string") return answer(reply, changed);
    for (const seat of [changed].flat()) {
      tell(own, seat);
      enforce(own, seat);
    }
    answer(reply);
  }

  function vote(keys: readonly string[]): void {
    own.projector = socket;
    if (String(keys) === String(room.votes)) return;
    room.votes = keys;
    order(own);
  }

  socket.on("steer", (wanted) => {
    const before = JSON.stringify(room.orders);
    room.steer(wanted);
    for (const other of teachers) if (other !== socket) other.emit("pace", wanted);
    if (JSON.stringify(room.orders) !== before) order(own);
  });
  socket.on("rename", (id, name, reply) =>
    announce(room.change(id, { name: String(name) }), reply),
  );
  socket.on("remove", (id, isOut, reply) =>
    announce(room.change(id, { isRemoved: Boolean(isOut) }), reply),
  );
  socket.on("carry", (id, from, work, reply) => announce(room.carry(id, from, work), reply));
  socket.on("uncarry", (id, name, work, reply) =>
    announce(room.uncarry(id, String(name), work), reply),
  );
  socket.on("votes", vote);
  socket.on("slip", (id, code) => {
    if (!room.seats.has(id)) return;
    room.slips.set(id, code);
    pupils.get(id)?.emit("slip", code);
  });
  socket.on("end", end);
  socket.on("disconnect", () => {
    teachers.delete(socket);
    own.seen = Date.now();
    if (own.projector === socket) vote([]);
  });
}

/** Gives a server rooms. */
export function addRooms(server: HttpServer, { key, sites, isProxied }: RoomOptions): Rooms {
  // As thousands join, V8 would grow its space for new objects by 100 MB, which then stands idle.
  setFlagsFromString("--semi-space-growth-factor=1");
  const classes = new Map<string, Class>();
  const forPupils = servePupils(server, classes, isProxied);
  const forTeachers = new Server<FromTeacher, ToTeacher>(server, {
    ...TIMES,
    path: `/${PATHS.teacher}`,
    serveClient: false,
    maxHttpBufferSize: MOST_BYTES,
    // In a header, which no proxy logs, and before a byte of any message is read.
    allowRequest: ({ headers }, allow) =>
      allow(null, timingSafeEqual(hashOf(headers.authorization ?? ""), hashOf(`Bearer ${key}`))),
  });

  function open(code: string, source: string): Class {
    const own = {
      room: new Room(source),
      pupils: new Map(),
      teachers: new Set(),
      seen: Date.now(),
    };
    return classes.set(code, own as Class).get(code)!;
  }

  function find(code: string, ledger: Partial<Ledger>): Class | Refusal {
    if (classes.has(code)) return classes.get(code)!;
    if (!code || !ledger.source) return "no-room";
    if (classes.size >= LIMITS.rooms) return "too-many-rooms";
    return attempt(() => open(code, ledger.source!)) ?? "bad-lesson";
  }

  function watch(socket: TeacherSocket): void {
    const [code, ledger] = [codeOf(socket), socket.handshake.auth];
    const own = find(code, ledger);
    if (typeof own === "string") return turnOut(socket, own);
    const { room, pupils, teachers } = own;
    room.fill(ledger);
    socket.handshake.auth = {};
    for (const seat of room.seats.values()) enforce(own, seat);
    order(own);
    teachers.add(socket);
    const seats = [...room.seats.values()];
    socket.emit("survey", { source: room.source, pace: room.pace, seats, sites: sites() });
    obey(socket, own, () => {
      classes.delete(code);
      for (const member of [...pupils.values(), ...teachers]) turnOut(member, "ended");
    });
  }

  forTeachers.on("connection", (socket) => {
    try {
      watch(socket);
    } catch {
      turnOut(socket, "bad-message");
    }
  });

  const sweep = setInterval(() => {
    for (const [code, { pupils, teachers, seen }] of classes) {
      if (pupils.size + teachers.size === 0 && Date.now() - seen > IDLE_MS) classes.delete(code);
    }
  }, 60_000).unref();

  return {
    open,
    async close() {
      clearInterval(sweep);
      const closed = Promise.all([forPupils.close(), forTeachers.close()]);
      server.closeAllConnections();
      await closed;
    },
  };
}
