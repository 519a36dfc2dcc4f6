import { seal } from "#lessons/envelope.ts";
import { isAboutAnything, NEW_WORK } from "#lessons/identity.ts";
import { blocksOf, type Lesson } from "#lessons/lesson.ts";
import { packBlocks } from "../hand-in.ts";
import { isPupil, tidyName, type Pupil } from "../pupil.ts";
import { asVersion1Had } from "./corrected-1.ts";
import { knownIn, shapeOf, titleOf, worksFromVersion1 } from "./lesson-1.ts";

/** The code that the pupil was given, which version 1 wrote afresh each time. */
function codeOf(lesson: Lesson, { name, id, seed, handedIn, works }: Pupil): string {
  const known = knownIn(lesson);
  const answers = packBlocks(
    known.map(({ key, count }) => [key, count]),
    works,
  );
  const head = [tidyName(name), id, seed, handedIn, Number(lesson.mode === "homework")];
  return seal(
    "ODDSWAP1",
    JSON.stringify([...head, titleOf(lesson), shapeOf(lesson, known), answers]),
  );
}

/**
 * The pupils in what version 1 stored under a lesson's old id. That id took no account of widgets,
 * so work that has moved a widget which this lesson lacks is another lesson's. Of any other,
 * only the pupil knows.
 */
export function pupilsFromVersion1(
  lesson: Lesson,
  stored: Readonly<Record<string, unknown>>,
): Pupil[] {
  const { version, pupils } = stored;
  if (version !== 1 || !Array.isArray(pupils) || lesson.id.startsWith(NEW_WORK)) return [];
  const keys = blocksOf(lesson).flatMap((block) => (block.type === "widget" ? block.key : []));
  const isHere = ({ widgets }: Pupil): boolean => {
    const moved = Object.keys(widgets);
    return (
      Boolean(lesson.storedAs) || moved.length === 0 || moved.some((key) => keys.includes(key))
    );
  };
  const { known } = asVersion1Had(lesson);
  const isInDoubt = isAboutAnything(lesson.steps);
  return pupils
    .filter(isPupil)
    .filter(isHere)
    .map((pupil) => ({
      ...pupil,
      works: worksFromVersion1(lesson, pupil.works, known),
      ...(isInDoubt && Object.keys(pupil.works).length > 0 && { isInherited: true }),
      ...(pupil.handedIn && lesson.hasKey && !lesson.storedAs && { code: codeOf(lesson, pupil) }),
    }));
}
