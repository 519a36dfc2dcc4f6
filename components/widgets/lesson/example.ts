import { readLesson } from "#lessons/lesson.ts";
import { writeOutline } from "#lessons/outline.ts";
import { pairsOf } from "#lessons/translation.ts";
import { currentLanguage, ENGLISH, speak } from "#words/language.ts";
import { t } from "#words/message.ts";

function written(): string {
  const board = "1 2 3 / 4 5 6 / 8 7 0";
  const ask = [
    `question: ${t("Does failing for an hour prove that it cannot be done?")}`,
    `wrong: ${t("Yes")} | ${t("An hour tries very few of the boards.")}`,
    `right: ${t("No")} | ${t("It takes a reason that covers every way of sliding.")}`,
  ];
  return writeOutline({
    header: `title: ${t("Two tiles out of place")}`,
    steps: [
      [
        {
          name: "",
          body: t("Can you slide **7** in front of **8**, and leave the rest in order?"),
        },
        { name: "puzzle", body: `board: ${board}\nlocked:\nhide-controls:\nhide-answer:` },
        { name: "notes", body: t("Give them three minutes. Do not say that it is impossible.") },
      ],
      [{ name: "ask", body: ask.join("\n") }],
      [
        { name: "", body: t("Here is such a reason. Step through it, and watch the two counts.") },
        { name: "parity", body: `board: ${board}\nstep: 0\nlocked:\nhide-answer:` },
      ],
      [{ name: "exercise", body: "kind: solvable\ncount: 1" }],
    ],
  });
}

/** The lesson that is shown when none is given. In English, so that work on it is in no language. */
export function exampleLesson(): string {
  const language = currentLanguage();
  speak(ENGLISH);
  const text = written();
  speak(language);
  return text;
}

export function exampleWords(): Map<string, string> {
  return pairsOf(readLesson(exampleLesson()), readLesson(written()));
}
