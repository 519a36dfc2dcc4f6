// What a teacher writes, and how it is edited. Titles, questions and choices are much alike on purpose.
import { WRITTEN_MARKS, type Question, type Sheet } from "./model.ts";

export function textOf(sheet: Sheet) {
  const { title, prose, cards, board, isHomework, hasTypedIds, questions } = sheet;
  const asks = questions.map(({ words, choices, key, seed, isOwn, isWritten }, at) => {
    const lines = choices.map(([own, text]) => `${own === key ? "right" : "wrong"}: ${text}`);
    const marking = isWritten ? `marks: ${WRITTEN_MARKS}` : lines.join("\n") || `number: ${key}`;
    const block = seed
      ? `exercise\nkind: inversions\nlevel: 1\ncount: 1\nseed: ${seed}\nown-set: ${isOwn}`
      : `ask\nquestion: ${words}\n${marking}`;
    return `\`\`\`${block}\n${hasTypedIds ? `id: q${at + 1}\n` : ""}\`\`\``;
  });
  const settings = `${isHomework ? "mode: homework\n" : ""}${hasTypedIds ? "id: homework\n" : ""}`;
  const header = `---\noddswap: 2\ntitle: ${title}\n${settings}---`;
  return `${header}\n\n${prose} ${cards}\n\n\`\`\`puzzle\nboard: ${board}\n\`\`\`\n\n\`\`\`notes\nHush\n\`\`\`\n\n---\n\n${asks.join("\n\n")}\n`;
}

export function newWriter(random: () => number) {
  let count = 0;
  const below = (limit: number) => Math.floor(random() * limit);
  const pick = <Item>(items: readonly Item[]) => items[below(items.length)]!;
  const turned = <Item>(items: Item[]) => [...items.slice(1), items[0]!];
  const choiceOf = (words: string): Question["choices"][0] => [{ firstWords: words }, words];

  /** Never the same one twice. */
  function board() {
    let rest = ++count;
    const tiles = [1, 2, 3, 4, 5, 6, 7, 8];
    const [a, b, c, d, e, f, g, h] = [8, 7, 6, 5, 4, 3, 2, 1].map((left) => {
      const [tile] = tiles.splice(rest % left, 1);
      rest = Math.floor(rest / left);
      return tile;
    });
    return `${a} ${b} ${c} / ${d} ${e} ${f} / ${g} ${h} 0`;
  }

  function dealt(): Question {
    const seed = `s${++count}`;
    return { self: {}, words: seed, choices: [], key: 0, seed, isOwn: below(2) > 0 };
  }

  function question(others: Question[]): Question {
    const form = others[0] ? below(4) : 2;
    if (form === 0) return dealt();
    const all = [
      "How many cycles?",
      "How many moves?",
      "Which tile?",
      "Which row?",
      "How far?",
      "How few?",
    ];
    const words = pick(all.filter((own) => !others.some(({ words }) => words.startsWith(own))));
    if (form === 1) return { self: {}, words, choices: [], key: "", isWritten: true };
    const choices = below(4) ? ["3", "4", "5"].map(choiceOf) : [];
    return { self: {}, words, choices, key: choices[0] ? pick(choices)[0] : 3 + below(3) };
  }

  const ofOne =
    (change: (question: Question) => Partial<Question>) =>
    ({ questions }: Sheet) => {
      const one = pick(questions.filter(({ seed }) => !seed));
      return {
        questions: questions.map((own) => (own === one ? { ...own, ...change(own) } : own)),
      };
    };
  const ofChoice = (change: (question: Question, at: number) => Partial<Question>) =>
    ofOne((own) => (own.choices[0] ? change(own, below(own.choices.length)) : {}));

  const edits = {
    key: ofOne(({ choices }) => ({ key: choices[0] ? pick(choices)[0] : 3 + below(3) })),
    typo: ofOne(({ words }) => ({ words: `${words} Mended ${++count}` })),
    order: ofChoice(({ choices }) => ({ choices: turned(choices) })),
    homework: ({ isHomework }: Sheet) => ({ isHomework: !isHomework }),
    prose: () => ({ prose: `Look cl${"o".repeat(++count)}sely.` }),
    cards: () => ({ cards: `Take ${++count} cards.` }),
    board: () => ({ board: board() }),
    add: ({ questions }: Sheet) => ({
      questions:
        questions.length > 4 ? questions : questions.toSpliced(below(3), 0, question(questions)),
    }),
    remove: ({ questions }: Sheet) => ({
      questions: questions.slice(1).some(({ seed }) => !seed) ? questions.slice(1) : questions,
    }),
    redeal: ({ questions }: Sheet) => ({
      questions: questions.map((own) => (own.seed ? dealt() : own)),
    }),
    move: ({ questions }: Sheet) => ({ questions: turned(questions) }),
    reword: ofChoice(({ choices }, at) => ({
      choices: choices.with(at, [choices[at]![0], `About ${++count}`]),
    })),
    replace: ofChoice(({ choices, key }, at) => {
      const fresh = choiceOf(`Over ${++count}`);
      return { choices: choices.with(at, fresh), key: key === choices[at]![0] ? fresh[0] : key };
    }),
    /** A new choice, in the words that a reworded one had. */
    revive: ofChoice(({ choices }) => {
      const [old] =
        choices.find(([own, words]) => own.firstWords && own.firstWords !== words) ?? [];
      const words = old?.firstWords;
      if (old) old.firstWords = "";
      return words && !choices.some(([, own]) => own === words)
        ? { choices: [...choices, [{ firstWords: "" }, words]] }
        : {};
    }),
  };

  return {
    below,
    pick,
    edited: (sheet: Sheet, how: keyof typeof edits): Sheet => ({ ...sheet, ...edits[how](sheet) }),
    sheet(): Sheet {
      const first = question([]);
      const questions = [first, question([first])];
      questions.push(question(questions));
      return {
        title: "Boards",
        prose: "Look.",
        cards: "Take three hundred cards.",
        board: board(),
        isHomework: random() < 0.5,
        questions,
      };
    },
  };
}

export type Writer = ReturnType<typeof newWriter>;
