import { expect, it } from "vitest";
import { carriedWork, movesAmong, undoing } from "#classroom/live/moving.ts";
import { readProgress, withCarried, writeProgress } from "#classroom/live/progress.ts";
import { Room } from "#classroom/live/room.ts";
import { entryOf, sightOf } from "#classroom/live/watch.ts";
import { seedFor } from "#classroom/pupil.ts";
import { loadMarker } from "#classroom/report/marker.ts";
import { readLesson } from "#lessons/lesson.ts";

const BLOCKS = [
  "ask\nid: a\nquestion: One?\nnumber: 1",
  "ask\nid: b\nquestion: Two?\nnumber: 2",
  "exercise\nid: c\nkind: cycles\ncount: 1\nown-set: true",
].map((block) => "```" + block + "\n```");
const markerFor = (mode: string) =>
  loadMarker(readLesson([`---\nmode: ${mode}\n---`, ...BLOCKS].join("\n\n")));
const [practice, homework] = await Promise.all(["practice", "homework"].map(markerFor));
const [a, b, c] = practice.deal().map(({ key }) => key);

const tried = (answer: string) => ({ tries: [[answer]], hints: 0 });
function seat(name: string, isHere: boolean, works = {}, more = {}) {
  const pupil = { id: "", name, seed: seedFor(name), step: 1, works, widgets: {}, ...more };
  return { id: `${name} ${isHere}`, name, isHere, work: writeProgress(pupil) };
}
const worksAfter = (marker, from, to) =>
  readProgress({ ...to, carried: carriedWork(marker, { from, to }) })!.works;

it("offers only the work of a namesake who is not here", () => {
  const here = ["ada2", "Adam", "Ben", "Ben 2", "Cy 2"].map((name) => seat(name, true));
  const seats = [...here, seat("Ada", false), { ...seat("Cy", false), isRemoved: true }];
  const moves = movesAmong(practice, seats, []);
  expect(moves.map(({ from, to }) => [from.name, to.name])).toEqual([["Ada", "ada2"]]);
});

it("keeps first answers, adds later ones, and drops those to another name's problems", () => {
  const since = seat("Ada 2", true, { [a]: tried("1"), [b]: tried("2"), [c]: tried("(1 2)") });
  const first = { [a]: tried("7") };
  expect(worksAfter(practice, seat("Ada", false, first), since)).toEqual({
    ...first,
    [b]: tried("2"),
  });
  expect(worksAfter(homework, seat("Ada", false, first, { handedIn: 9 }), since)).toEqual(first);
});

it.each([
  ["Ada 2", "Ada 2", {}],
  ["ada", "ada 2", { isRemoved: true }],
])("gives %s her own answers back if the teacher took two for one", (name, after, earlier) => {
  const room = new Room(BLOCKS.join("\n\n"));
  const from = { ...seat("Ada", false, { [a]: tried("7") }), ...earlier };
  const to = seat(name, true, { [a]: tried("1") });
  room.fill({ pace: room.pace, seats: [from, to] });
  room.carry(to.id, from, carriedWork(practice, { from, to })!);
  const taken = withCarried(JSON.parse(to.work), room.seats.get(to.id)!.carried);
  const since = { ...taken, works: { ...taken.works, [b]: tried("2") } };
  const back = undoing(practice, room.note(to.id, { work: writeProgress(since) }), from);
  room.uncarry(to.id, back.name, back.work);
  const seats = [...room.seats.values()].filter(({ isRemoved }) => !isRemoved);
  expect(seats.map((own) => readProgress(own))).toMatchObject([
    { name: "Ada", seed: seedFor("Ada"), works: { [a]: tried("7") } },
    { name: after, seed: seedFor(name), works: { [a]: tried("1"), [b]: tried("2") } },
  ]);
  expect(room.uncarry(to.id, back.name, back.work)).toBe("bad-message");
});

it("is taken once, so that connecting again undoes nothing", () => {
  const [carried, to] = [seat("Ada", false, { [a]: tried("7") }).work, seat("Ada 2", true)];
  const taken = withCarried(readProgress(to)!, carried);
  const later = { ...taken, works: { ...taken.works, [b]: tried("2") } };
  expect(withCarried(later, carried)).toBe(later);
  expect(readProgress({ ...to, carried, work: writeProgress(later) })!.works).toEqual(later.works);
});

it("brings last week's homework back as a draft", () => {
  const draft = { [a]: { tries: [], hints: 0, typed: { answer: "7" } } };
  const { handIn } = entryOf(homework, sightOf(homework, seat("Ada", false, draft)))!;
  const movesFrom = (isLive: boolean) =>
    movesAmong(homework, [seat("Ada", true)], [{ handIn, entries: [{ isLive }] } as any]);
  const [{ from, to }] = movesFrom(true);
  expect(worksAfter(homework, from, to)).toEqual(draft);
  expect(movesFrom(false)).toEqual([]);
});
