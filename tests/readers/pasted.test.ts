import { describe, expect, it } from "vitest";
import { cyclesOf, writeCycles } from "#maths/permutation/permutation.ts";
import { readPermutation } from "#readers/permutation/read.ts";
import { writeBoard } from "#maths/sliding/board.ts";
import { readBoard } from "#readers/sliding/board.ts";

const tex = String.raw;
const board = (text: string) => writeBoard(readBoard(text).board);
const cycles = (text: string) => writeCycles(cyclesOf(readPermutation(text).permutation));

describe("a board pasted from another program", () => {
  it.each([
    tex`\begin{tabular}{|c|c|c|} \hline 1 & 2 & 3 \\ \hline 4 &  & 6 \\ \hline 7 & 5 & 8 \\ \hline \end{tabular}`,
    tex`\[ \begin{array}{|*{3}{c|}} 1&2&3\\ 4&\square&6\\ 7&5&8 \end{array} \]`,
    tex`$$\begin{pmatrix} 1&2&3\\[2pt] 4&\phantom{0}&6\\[2pt] 7&5&8 \end{pmatrix}$$`,
    tex`\begin{Bmatrix} \mathbf{1}&2&3\\ 4&\text{blank}&6\\ 7&5&8 \end{Bmatrix}`,
    tex`\left[\begin{matrix}1&2&3\cr 4&\cdot&6\cr 7&5&8\end{matrix}\right]`,
    tex`\begin{tabular}{ccc}\toprule 1&2&3\\\midrule 4&~&6\\ 7&5&8\\\bottomrule\end{tabular}`,
    tex`1 2 3\n4 0 6\n7 5 8`,
    "(■(1&2&3@4&0&6@7&5&8))",
    "1 2 3\v4 ☐ 6\v7 5 8",
    "|   |   |   |\n|:-:|:-:|:-:|\n| **1** | **2** | 3 |\n| 4 | &nbsp; | 6 |\n| 7 | 5 | 8 |",
    "<table>\n<tr>\n<td>1</td><td>2</td><td>3</td></tr><tr><td>4</td><td></td><td>6</td></tr><tr><td>7</td><td>5</td><td>8</td></tr></table>",
    "   0  1  2\n0  1  2  3\n1  4  0  6\n2  7  5  8",
    ",0,1,2\n0,1,2,3\n1,4,,6\n2,7,5,8",
    "\tA\tB\tC\n1\t1\t2\t3\n2\t4\t\t6\n3\t7\t5\t8",
    "     [,1] [,2] [,3]\n[1,]    1    2    3\n[2,]    4    0    6\n[3,]    7    5    8",
    "[1] 1 2 3 4 0 6 7 5 8",
    "3×3 Matrix{Int64}:\n 1  2  3\n 4  0  6\n 7  5  8",
    ">>> board\narray([[1, 2, 3],\n       [4, 0, 6],\n       [7, 5, 8]], dtype=int8)",
    "⎡1  2  3⎤\n⎢       ⎥\n⎢4  0  6⎥\n⎢       ⎥\n⎣7  5  8⎦",
    "board = [[1, 2, 3],  # top\n [4, 0, 6], # middle\n [7, 5, 8]]",
    "int b[3][3] = {{1,2,3},{4,0,6},{7,5,8}}; // start",
    "[[“1”,“2”,“3”],[“4”,“”,“6”],[“7”,“5”,“8”]]",
    "1️⃣2️⃣3️⃣\n4️⃣⬜6️⃣\n7️⃣5️⃣8️⃣",
    "• 1 2 3\n• 4 0 6\n• 7 5 8",
    "- [1, 2, 3]\n- [4, 0, 6]\n- [7, 5, 8]",
    "1. 1 2 3\n2. 4 0 6\n3. 7 5 8",
    "Top row: 1 2 3; middle row: 4 _ 6; bottom row: 7 5 8",
    "1, 2, 3, 4, 0, 6, 7, 5 and 8.",
    "1-2-3-4-0-6-7-5-8",
  ])("%j", (text) => expect(board(text)).toBe("1 2 3 / 4 0 6 / 7 5 8"));

  it("keeps a first column that only looks like row numbers", () => {
    expect(board("1. 4. 5.\n2. 0. 3.")).toBe("1 4 5 / 2 0 3");
    expect(board("A,B,C\n1,4,5\n2,0,3")).toBe("1 4 5 / 2 0 3");
  });

  it.each([
    ["1234 6758", /blank of a 3x3 board, or part two rows/],
    ["Start: 1 2 0 3 Goal: 1 2 3 0", /appears twice/],
    ["From 1 2 0 3 to: 1 2 3 0", /could be a title, or hold tiles/],
    ["Try 123406758 first\n123456780", /could be a title, or hold tiles/],
    // R fills a matrix column by column.
    ["matrix(c(1,4,7,2,0,5,3,6,8), nrow=3)", /hold tiles/],
  ])("refuses %j", (text, message) => expect(() => board(text)).toThrow(message));
});

describe("a permutation pasted from another program", () => {
  it.each([
    tex`$\sigma_{1} = (1\,2\,3)(4\,5) \in S_5$`,
    tex`\bigl(\begin{smallmatrix}1&2&3&4&5\\2&3&1&5&4\end{smallmatrix}\bigr)`,
    tex`\begin{pmatrix}1&2&3\end{pmatrix}\begin{pmatrix}4&5\end{pmatrix}`,
    tex`\binom{1\ 2\ 3\ 4\ 5}{2\ 3\ 1\ 5\ 4}`,
    tex`\pmatrix{1&2&3&4&5\cr 2&3&1&5&4}`,
    tex`\begin{align*}\sigma &= (1,2,3)(4,5)\end{align*}`,
    tex`{\displaystyle \sigma ={\begin{pmatrix}1&2&3&4&5\\2&3&1&5&4\end{pmatrix}}}`,
    "(■(1&2&3&4&5@2&3&1&5&4))",
    "Let σ = (1 2 3)(4 5) ∈ S₅.",
    "1 2 3 4 5\n↓ ↓ ↓ ↓ ↓\n2 3 1 5 4",
    "x\tf(x)\n1\t2\n2\t3\n3\t1\n4\t5\n5\t4",
    "f(1)=2, f(2)=3, f(3)=1, f(4)=5 and f(5)=4",
    "1 goes to 2, 2 goes to 3, 3 goes to 1, 4 goes to 5, 5 goes to 4",
    "1→2→3→1, 4↔5",
    "gap> (1,2)*(1,3)*(4,5);\n(1,2,3)(4,5)",
    "(1,2,3)(4,\\\n5)",
    "sage: p.cycle_tuples()\n[(1, 2, 3), (4, 5)]",
    "[(1, 2), (1, 3), (4, 5)]",
    "In[1]:= Cycles[{{2, 3, 1}, {4, 5}}]\nOut[1]= Cycles[{{1, 2, 3}, {4, 5}}]",
    "PermutationCycles[{2, 3, 1, 5, 4}]",
    "InversePermutation[{3, 1, 2, 5, 4}]",
    "<|1 -> 2, 2 -> 3, 3 -> 1, 4 -> 5, 5 -> 4|>",
    "Vecsmall([2,3,1,5,4])",
    "[1] 2 3 1 5 4",
    "np.array([0, 2, 3, 1, 5, 4], dtype=int64)",
    "Permutation(1, 2, 3)(4, 5)  # odd",
    "**(1 2 3)(4 5)**",
    "(a) (1 2 3)(4 5)",
    "3. (1 2 3)(4 5)",
    "• (1 2 3)(4 5)",
    "(1 3 2)<sup>-1</sup>(4 5)",
  ])("%j", (text) => expect(cycles(text)).toBe("(1 2 3)(4 5)"));

  it.each([
    ["{(1,2),(2,3),(3,1)}", /image, giving “\(1 2 3\)”, or switches, giving “\(2 3\)”/],
    ["(1 2 3 2 3 1)", /two-line array, put \//],
    ["f(1)=2", /2 does not belong/],
    ["gap> a := (1,2);\n(1,2)\ngap> b := (2,3);\n(2,3)", /“gap”/],
    ["σ⁻¹ = (1 2 3)", /“σ”/],
  ])("refuses %j", (text, message) => expect(() => cycles(text)).toThrow(message));
});
