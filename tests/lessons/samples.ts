/** Lines that start with ~~~ become fences, which a template cannot hold unescaped. */
export const fenced = (text: string) => text.replace(/^~~~/gm, "```");

export const SAMPLE = fenced(`---
oddswap: 1
title: Can it be solved?
mode: homework
---

Can you put **14** before 15? A cycle of $k$ tiles costs $k - 1$ switches.

~~~puzzle
board: 1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 15 14 0
locked: true
~~~

~~~notes
Give them five minutes. Do not say that it is impossible.
~~~

---

~~~figure-sort-row
~~~

---

~~~exercise
kind: cycles
problem: 1 2 3 / 4 6 0 / 7 5 8
~~~

~~~exercise
kind: solvable
level: 2
count: 3
own-set: true
~~~

~~~ask
question: Does failing for an hour prove that it cannot be done?
wrong: Yes | An hour tries very few of the boards.
right: No
~~~
`);
