import { range } from "#maths/lists.ts";
import { pick, randomBelow, shuffled, type Random } from "#maths/random.ts";
import {
  MOVES,
  orderedBoard,
  rowsOf,
  slide,
  writeBoard,
  writeSize,
  type Board,
} from "#maths/sliding/board.ts";
import { readBoard } from "#readers/sliding/board.ts";
import { readMoves } from "#readers/sliding/moves.ts";
import { anyShuffle } from "#maths/sliding/shuffle.ts";
import { readSize } from "#readers/sliding/size.ts";
import type { Target } from "./target.ts";

const BLANKS = ["0", "_", ".", "-", "*", "x", "X"];
const TITLES = ["My puzzle\n", "Puzzle 7\n\n", "Week 3, 15 puzzle (hard)\n", "# 2\n", "Start:\n"];

function typedBoard(board: Board, random: Random): string {
  const { rows, cols, tiles } = board;
  const choose = <Item>(...items: Item[]): Item => pick(items, random);
  const cells = (...blanks: string[]): string[][] => {
    const blank = choose(`${tiles.length}`, ...blanks);
    return rowsOf(board).map((row) => row.map((tile) => (tile ? `${tile}` : blank)));
  };
  const join = (grid: string[][], between: string, rowEnd: string, left = "", right = ""): string =>
    grid.map((row) => left + row.join(between) + right).join(rowEnd);
  const mark = choose("\t", ",", ";");
  const margin = (): string => mark.repeat(choose(0, 0, 1, 2));
  const forms = [
    () => join(cells(...BLANKS), choose(" ", "  ", ",", ", "), choose("\n", " / ", "/", "; ")),
    () => join(cells("", "0"), mark, "\n", margin(), margin()),
    () => join(cells("", "0"), `"${mark}"`, "\n", '"', '"'),
    () => join(cells(" ", "_"), " | ", choose("\n", "\n|---|---|\n"), "| ", " |"),
    () => `[${join(cells("0", "None", "null"), ", ", choose(", ", ",\n "), "[", "]")}]`,
    () => `np.array([${join(cells("0"), ", ", ",\n", "[", "]")}])`,
    () => `\\begin{bmatrix}${join(cells("0", ""), " & ", " \\\\\n")}\\end{bmatrix}`,
    () =>
      join(
        cells("0").map((row) => row.map((cell) => cell.padStart(3, "0"))),
        " ",
        "\n",
      ),
  ];
  if (rows === cols)
    forms.push(() =>
      cells(...BLANKS)
        .flat()
        .join(choose(" ", ",", ";", "\t")),
    );
  if (tiles.length < 10)
    forms.push(() => join(cells(...BLANKS), "", choose("/", "\n", cols === 4 ? "/" : " ")));
  const sizeLine = choose(`${rows} ${cols}\n`, `${rows}x${cols}\n`);
  return choose("", "", choose(...TITLES)) + choose("", "", sizeLine) + choose(...forms)();
}

const board: Target = {
  sample(random) {
    const side = (): number => 2 + randomBelow(random() < 0.02 ? 19 : 3, random);
    const shuffle = anyShuffle(orderedBoard({ rows: side(), cols: side() }), random);
    return { text: typedBoard(shuffle, random), meaning: writeBoard(shuffle) };
  },
  // Without its last row this is still a board, so a row that is dropped would not be missed.
  trap(random) {
    const [rows, cols] = [3 + randomBelow(2, random), 2 + randomBelow(3, random)];
    const top = anyShuffle(orderedBoard({ rows: rows - 1, cols }), random).tiles;
    const [kept, last] = [top.length, range(cols, top.length)];
    const blankIsLast = random() < 0.5;
    const tiles = blankIsLast
      ? [...top.map((tile) => tile || kept), ...shuffled(last.with(0, 0), random)]
      : [...top, ...shuffled(last, random)];
    const whole = { rows, cols, tiles };
    const radix = pick([10, 16], random);
    const between = pick(
      tiles.length < 10 || (radix === 16 && cols === 4) ? ["", " ", ", "] : [" ", "\t"],
      random,
    );
    const lines = rowsOf(whole).map((row) => row.map((tile) => tile.toString(radix)).join(between));
    const text = lines.join(pick(["\n", "\n", " / "], random));
    return { text: pick([text, text.toUpperCase()], random), meaning: writeBoard(whole) };
  },
  takesWords: true,
  read: (text, leftOut) => writeBoard(readBoard(text, undefined, leftOut).board),
  // A single row would be taken for a flat list.
  retyped: (plain) => (plain.includes("/") ? plain : `[[${plain}]]`),
};

const size: Target = {
  sample(random) {
    const [rows, cols] = [1 + randomBelow(20, random), 2 + randomBelow(19, random)];
    const times = pick(["x", " X ", "×", " by ", ",", " ", "*"], random);
    return { text: rows + times + cols, meaning: writeSize({ rows, cols }) };
  },
  read: (text) => writeSize(readSize(text)),
};

const SOLVED = orderedBoard({ rows: 4, cols: 4 });
const SPELLINGS = ["u d l r", "U D L R", "up down left right", "↑ ↓ ← →", "u1 d1 l1 r1"];

const moves: Target = {
  sample(random) {
    let now = SOLVED;
    const ways = range(randomBelow(15, random)).map(() => {
      const way = pick(
        MOVES.filter((move) => slide(now, move)),
        random,
      );
      now = slide(now, way)!;
      return way;
    });
    const names = pick(SPELLINGS, random).split(" ");
    const words = ways.map((way) => names[MOVES.indexOf(way)]);
    return {
      text: words.join(pick(["", " ", ", ", "\n", " -> "], random)),
      meaning: ways.join(""),
    };
  },
  takesWords: true,
  read: (text, leftOut) => readMoves(text, SOLVED, "blank", leftOut),
};

export const SLIDING = { board, size, "sliding-moves": moves };
