// The activities that come with the site. Links name them, so their titles and boards must not change.
import { activityOf } from "./format.js";

/** @import { Activity, Kind, Task } from "./format.js" */

/** @param {Kind} kind @param {string} puzzle @param {string} board @param {string} prompt @param {Partial<Task>} more @returns {Task} */
function task(kind, puzzle, board, prompt, more = {}) {
  return { kind, prompt, puzzle, board, tools: ["restart", "undo"], ...more };
}

const [trail, written] = [true, true];
/** @param {number} par */
const own = (par) => ({ par, ownPuzzle: true });
const WITH_HINT = ["restart", "undo", "hint"];

/** @type {Record<string, Activity>} */
export const SHIPPED = {
  circle: activityOf(
    "Can it be done?",
    [
      task(
        "solve",
        "2x2",
        "01/10",
        "Press some lights and watch what changes. Then turn them all off.",
        { hidesRule: true },
      ),
      task(
        "fewest",
        "2x2",
        "10/00",
        "Just one light is on. Turn it off in as few presses as you can. Does their order matter?",
        { trail },
      ),
      task(
        "solve",
        "3x3",
        "111/111/111",
        "A bigger board. Is it ever worth pressing the same light twice?",
        { trail, tools: WITH_HINT },
      ),
      task(
        "fewest",
        "3x3",
        "000/000/000",
        "This board is your own. Three presses made it. Find them.",
        { par: 3, trail },
      ),
      task(
        "solutions",
        "2x3",
        "000/000",
        "Some sets of presses change nothing: call them quiet. Use each light at most once. How many quiet sets are there? Count pressing nothing as one.",
        { trail },
      ),
      task(
        "possible",
        "2x3",
        "101/101",
        "Can this board be turned off? Do it, or choose Impossible.",
        { trail },
      ),
      task(
        "possible",
        "2x3",
        "100/000",
        "And this one? Before you answer, watch the T that the top row makes with the light below its middle. How many of those four lights does a press change?",
        { trail },
      ),
      task(
        "fewest",
        "cycle6",
        "111111",
        "Six lights in a ring. Turn them off in as few presses as you can.",
        { trail },
      ),
      task(
        "possible",
        "cycle6",
        "000000",
        "Your own ring. Can it be done? Be ready to convince a neighbour.",
        { par: 2, trail },
      ),
    ],
    1,
  ),
  algebra: activityOf(
    "Linear algebra with the lights on",
    [
      task(
        "fewest",
        "2x2",
        "10/01",
        "Solve this by hand. Let x say which buttons you press. Why is this Ax = b, mod 2?",
        { trail },
      ),
      task(
        "reduce",
        "2x2",
        "10/01",
        "The same board, as [A | b]. Reduce it, and compare the last column with your presses.",
        { tools: WITH_HINT },
      ),
      task(
        "reduce",
        "2x3",
        "101/101",
        "Reduce this system. Which variables are free, and what do they do on the board?",
        { tools: WITH_HINT },
      ),
      task(
        "nullity",
        "2x3",
        "000/000",
        "This is the same A, with b = 0. What is the dimension of its null space?",
      ),
      task(
        "solutions",
        "2x3",
        "101/101",
        "How many solutions does this board have? Predict it from the nullity, then find them.",
        { trail },
      ),
      task(
        "reduce",
        "2x3",
        "100/000",
        "Reduce this until a row tells you to stop. Which lights' equations add up to that row?",
        { tools: WITH_HINT },
      ),
      task(
        "possible",
        "2x3",
        "000/000",
        "Your own b. Is it in the column space? Use dot products with the null space, since A is symmetric.",
        { par: 2, trail },
      ),
      task("rank", "2x2-mod3", "00/00", "The 2×2 matrix again, but mod 3. What is its rank now?", {
        tools: WITH_HINT,
      }),
    ],
    1,
  ),
  homework: activityOf(
    "Linear algebra homework",
    [
      task("reduce", "path5", "00000", "Five lights in a row. Reduce [A | b], mod 2.", { par: 2 }),
      task(
        "reduce",
        "3x3",
        "000/000/000",
        "Reduce this system, and write down the solution that it gives.",
        { par: 5 },
      ),
      task("fewest", "3x3", "000/000/000", "A new b for the same A. Find x, and press it.", {
        par: 4,
        trail,
      }),
      task("rank", "cycle6", "000000", "Find the rank of the matrix of a ring of six lights."),
      task(
        "possible",
        "cycle6",
        "000000",
        "Is this b in the column space? Solve it, or write a proof on paper and then choose Impossible.",
        { par: 2, trail },
      ),
      task(
        "solutions",
        "4x4",
        "1100/1000/0000/0000",
        "The 4×4 puzzle's matrix has rank 12, mod 2. How many solutions does this board have?",
      ),
      task(
        "reduce",
        "2x2-mod3",
        "00/00",
        "Reduce this system mod 3. You may need to scale a row.",
        {
          par: 3,
        },
      ),
    ],
    1,
  ),
  homework2: activityOf("Linear algebra homework, with proofs", [
    task(
      "text",
      "2x2",
      "00/00",
      "Your ID deals you puzzles of your own. A press advances its light and those joined to it.\n\nWrite $A$ for a puzzle's matrix, with a row for each light and a column for each button. A board $b$ is solved by the presses $x$ when $Ax = b$. All sums are mod 2, unless a task says otherwise.",
    ),
    task("reduce", "path5", "00000", "Reduce $[A \\mid b]$, mod 2.", own(2)),
    task(
      "reduce",
      "cycle7",
      "0000000",
      "Reduce this system. Then write down the solution $x$ that it gives, and say why there is no other.",
      { ...own(3), written },
    ),
    task("fewest", "cycle7", "0000000", "Find $x$ for this board, and press it.", {
      ...own(4),
      trail,
    }),
    task("nullity", "cycle6", "000000", "What is the dimension of the null space of $A$?", {
      ...own(2),
      tries: 1,
    }),
    task(
      "possible",
      "cycle6",
      "000000",
      "Is this $b$ in the column space of $A$? Solve it, or choose Impossible. Then give your reason.",
      { ...own(2), trail, written },
    ),
    task(
      "proof",
      "cycle6",
      "000000",
      "This board is impossible. Mark the lights of a vector $y$ with $y^T A = 0$ and $y \\cdot b = 1$.",
      { ...own(2), tries: 2 },
    ),
    task(
      "reduce",
      "path5-mod3",
      "00000",
      "Reduce this system mod 3. You may need to scale a row.",
      own(3),
    ),
  ]),
};

/** Those on offer. The first homework still opens, and can be marked. */
export const OFFERED = ["circle", "algebra", "homework2"];
