/**
 * Makes a scorm-again API misbehave as Moodle 4.5's does. `post` takes what Moodle would send, and
 * gives its answer. This is copied as text into a page, so it uses nothing from outside itself.
 */
export function asMoodle(
  real: any,
  version: string,
  stored: Record<string, string>,
  post: (values: Record<string, string>) => boolean,
) {
  const isOld = version === "1.2";
  const [prefix, finish] = isOld ? ["LMS", "LMSFinish"] : ["", "Terminate"];
  const status = "cmi.core.lesson_status";
  // In 2004, only a suspended attempt is given its work again.
  const isKept = (name: string) =>
    isOld || stored["cmi.exit"] === "suspend" || /^cmi\.(learner_|mode|credit)/.test(name);
  const given = Object.fromEntries(Object.entries(stored).filter(([name]) => isKept(name)));
  real.loadFromFlattenedJSON({ ...given });
  const [values, sent] = [{ ...given }, { ...given }];
  const log = { sets: [] as string[][], refused: [] as string[][] };
  const set = real[`${prefix}SetValue`].bind(real);

  function store() {
    const same = (name: string) =>
      name.includes(".score.") ? +sent[name] === +values[name] : sent[name] === values[name];
    const changed = Object.fromEntries(Object.entries(values).filter(([name]) => !same(name)));
    // 1.2 counts them as sent before they are. 2004 compares with the start of the sitting for ever.
    if (isOld) Object.assign(sent, changed);
    return String(post(changed));
  }

  real[`${prefix}SetValue`] = (name: string, value: string) => {
    const answer = set(name, value);
    (answer === "true" ? log.sets : log.refused).push([name, value]);
    // Preview and review are no protection: whatever is set is graded.
    if (answer === "true") values[name] = value;
    return answer;
  };
  real[`${prefix}Commit`] = store;
  real[finish] = () => {
    if (isOld) values[status] ??= "completed";
    return store();
  };
  return log;
}

/** The address of the package's frame, which is all that tells one attempt from another. */
export const loaderOf = (attempt: number) =>
  `/loadSCO.php?a=23&scoid=46&currentorg=course&mode=&attempt=${attempt}`;

/** The gradebook's figure under each kind of "Attempts grading", from what every attempt has stored. */
export function gradesOf(...attempts: Record<string, string>[]) {
  const rawOf = (own: Record<string, string>) => own["cmi.core.score.raw"] ?? own["cmi.score.raw"];
  const scores = attempts.map((own) => Number(rawOf(own) ?? 0));
  // Any element counts, even a written answer.
  const last = attempts.findLastIndex((own) =>
    Object.values(own).some((value) => ["completed", "passed"].includes(value)),
  );
  const sum = scores.reduce((one, other) => one + other);
  return {
    highest: Math.max(...scores),
    average: Math.round(sum / (attempts.filter(rawOf).length || 1)),
    first: scores[0],
    last: scores[Math.max(0, last)],
  };
}
