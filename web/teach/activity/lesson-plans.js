// What a leader needs for each shipped activity. The engine supplies the answers beside these words.

/**
 * @typedef {[minutes: number, words: string]} Step
 * @type {Record<string, { audience: string, aim: string, opening?: Step, tasks: Step[], closing?: Step }>}
 */
export const NOTES = {
  circle: {
    audience: "40 minutes, for twelve-year-olds",
    aim: "Pupils go from “I can't do it” to “nobody can, and here is why”. They need a tablet or a computer, one each or one to a pair, and no algebra.",
    opening: [
      3,
      "Project the QR code. Say only that the aim is to turn every light off, and let them press.",
    ],
    tasks: [
      [
        2,
        "Ask someone to put the rule into words. A press flips its own light and those beside it, but not those across a corner.",
      ],
      [
        3,
        "Have two pupils make the same presses in different orders. Each light only counts how often it was flipped, so order cannot matter.",
      ],
      [
        4,
        "A second press undoes the first, and its mark goes. So a solution is just a set of lights. Let anyone who is stuck use Hint.",
      ],
      [
        4,
        "Neighbours have different boards, so they can share methods but not answers. A corner that is on needs an odd number of presses on it and beside it.",
      ],
      [
        6,
        "Collect the quiet sets on the whiteboard. One is the four corners. Two are T shapes: a whole row, with the middle of the other row. The board stops whenever it is dark again, so pupils Restart between sets. On the whiteboard, ask what one quiet set followed by another comes to.",
      ],
      [2, "This one can be done. Ask for a second solution: add any quiet set to the first."],
      [
        6,
        "Let them fail for a while, and ask whether failing is a proof. Every press flips two or four lights of the T. So an odd number lit in the T stays odd, and never reaches none. The four corners give another proof in the same way.",
      ],
      [
        3,
        "A press flips three lights, and six are on, so one press cannot be enough. That is a proof too.",
      ],
      [
        4,
        "About half of the rings are impossible, and counting the lit lights does not tell which. Cover two opposite lights: every press flips exactly two of the other four. A ring can be done only if those four have an even number lit, whichever pair you cover.",
      ],
    ],
    closing: [
      3,
      "Ask how the two proofs are alike: each found something that no press can change. Then have pupils choose Hand in.",
    ],
  },
  algebra: {
    audience: "50 minutes, for a linear algebra class",
    aim: "Students who have met row reduction see the null space, the column space and rank–nullity as things that they can press. Arithmetic mod 2 is introduced on the way.",
    opening: [
      5,
      "Project the first board. Write one equation for one light, with 1 + 1 = 0. Ask what a column of A means: it is what one button does.",
    ],
    tasks: [
      [
        3,
        "Order does not matter and two presses cancel, so a play is a vector x. Mod 2, clearing b and making b are the same thing.",
      ],
      [
        6,
        "Do the first operation together. Mod 2 there are only swaps and sums. A reduces to the identity, so every board has exactly one solution.",
      ],
      [
        9,
        "Rows of zeros appear. Have students set the free variables, and watch the marked solution change while it still works.",
      ],
      [
        3,
        "A is unchanged, so they need not reduce it again. The null space is the set of plays that change nothing. Check that rank and nullity add up to the number of buttons.",
      ],
      [
        4,
        "The solutions are one solution plus the null space. Each free variable has two values, so each doubles the count.",
      ],
      [
        6,
        "A row says 0 = 1. The marked lights form a vector y with yA = 0 and y·b = 1, which anyone can check without reducing anything.",
      ],
      [
        5,
        "A is symmetric, so b is in the column space exactly when it is orthogonal to the null space. Testing a basis is enough. About half of the boards are impossible.",
      ],
      [
        5,
        "Every column has three ones, so the rows add up to zero mod 3. The same zeros and ones have another rank over another field.",
      ],
    ],
    closing: [
      4,
      "Ask what fraction of 2×3 boards can be done, and why it is one over the number of solutions. Collect the codes, and set the homework.",
    ],
  },
  homework: {
    audience: "45 minutes, after the linear algebra class",
    aim: "Each student's ID deals their own right-hand sides, and there are no hints. The small puzzles have few boards, so some students will share one. Ask for the code, and for the written parts on paper. To see one student's boards and answers, type their ID under Print.",
    tasks: [
      [
        6,
        "Look for one free variable. Students who expect every square system to have one solution meet a row of zeros.",
      ],
      [14, "The longest task. A is invertible, so the last column is the only solution."],
      [
        7,
        "Students may repeat their row operations on the new b, which is what multiplying by the inverse does.",
      ],
      [
        5,
        "Any three neighbouring entries of a null vector add up to zero, so its first two entries fix the rest.",
      ],
      [
        4,
        "A written proof should name a null vector whose dot product with b is 1. Such a vector is the ring with two opposite lights left out.",
      ],
      [
        3,
        "Rank–nullity, with 16 buttons. A full answer also says why there is at least one solution: a single press clears this board.",
      ],
      [
        6,
        "Here b is what each light still needs, which is minus its state. Ask why that sign did not matter mod 2.",
      ],
    ],
  },
  homework2: {
    audience: "45 minutes, after the linear algebra class",
    aim: "Each student's ID deals their own puzzles, of the same sizes and ranks, so nobody's row operations suit a classmate. The written answers come in the code, and Marking shows them together. To see one student's boards and answers, type their ID under Print.",
    tasks: [
      [2, "This step only sets the notation."],
      [
        6,
        "Look for one free variable. Students who expect every square system to have one solution meet a row of zeros.",
      ],
      [10, "A is invertible, so the last column is the only solution."],
      [6, "A is invertible here too, so any solution with no repeated press is the shortest."],
      [5, "Every student's answer is 2, from a different matrix. There is only one try."],
      [
        5,
        "A full reason gives x, or a null vector whose dot product with b is 1. The game shows no proof here.",
      ],
      [5, "A is symmetric, so y is a null vector. The engine accepts any that proves it."],
      [
        6,
        "Here b is what each light still needs, which is minus its state. Ask why that sign did not matter mod 2.",
      ],
    ],
  },
};

/**
 * A shipped activity with its notes written into it, as a teacher's own has them.
 * @param {import("./format.js").Activity} activity
 * @param {string | undefined} name
 * @returns {import("./format.js").Activity}
 */
export function withNotes(activity, name) {
  if (!name) return activity;
  const { audience, aim, opening, tasks, closing } = NOTES[name];
  /** @param {Step | undefined} step */
  const timed = (step, when = "") => step && `${when}${step[0]} min. ${step[1]}`;
  return {
    ...activity,
    opening: [`${audience}. ${aim}`, timed(opening, "To begin, ")].filter(Boolean).join("\n\n"),
    tasks: activity.tasks.map((task, index) => ({ ...task, note: timed(tasks[index]) })),
    closing: timed(closing, "To end, "),
  };
}
