// Lesson 1: plays form an Abelian group, and lights depend on them linearly.
import { add, board as finished, lengthOf, lightIndex, press } from "#wasm";
import { button, row } from "../../../views/controls.js";
import { counted } from "../../../views/words.js";
import {
  bench,
  blank,
  boardFigure,
  CLASSIC,
  formula,
  idea,
  lightsOf,
  readout,
  remembered,
  section,
  term,
  text,
  toggled,
} from "../kit.js";

const MOST_LISTED = 8;

export default () => [anyOrder(), addingPlays(), symmetry()];

function anyOrder() {
  const kept = remembered("sequence", [6, 12, 8]);
  let sequence = kept.value;
  const report = readout();
  const record = boardFigure("Pressed an odd number of times");
  const board = boardFigure("Press here", { onPress: (light) => show([...sequence, light], "") });

  /** @param {number[]} presses @param {string} remark */
  function show(presses, remark) {
    sequence = kept.value = presses;
    // Replaying from dark every time is what makes this an experiment.
    board.draw(sequence.reduce((board, button) => press(board, button), finished(CLASSIC)));
    const odd = toggled(blank(), sequence);
    record.draw({ marks: odd });
    const names = sequence
      .slice(0, MOST_LISTED)
      .map((button) => `${"ABCDE"[button % 5]}${Math.floor(button / 5) + 1}`);
    const order = sequence.length
      ? `${names.join(", ")}${sequence.length > MOST_LISTED ? "…" : "."}`
      : "No presses.";
    const cancelled = sequence.length - lengthOf(odd);
    report.textContent = `${order} ${remark || (cancelled ? `${counted(cancelled, "press")} cancelled out.` : "")}`;
  }
  function reorder() {
    const [first, ...rest] = sequence;
    if (new Set(sequence).size < 2) show(sequence, "Press two different lights first.");
    else show([...rest, first], "A new order, and the same lights.");
  }
  function repeat() {
    if (sequence.length === 0) return show([], "Press a light first.");
    show([...sequence, ...sequence], "Twice is nothing.");
    // It has all cancelled, so the next press starts a new list.
    sequence = [];
  }
  show(sequence, "");

  return section(
    "Same presses, any order",
    text(
      "Press a few lights, and press one of them twice. Then replay them in another order. As on a map, B2 means the second column and the second row.",
    ),
    bench(board.element, record.element),
    report,
    row(
      button("Change the order", reorder),
      button("Do it all again", repeat),
      button("Clear", () => show([], "")),
    ),
    idea(
      "A light only cares whether it was flipped an odd or an even number of times. So a ",
      term("play"),
      " is just a set of buttons. Plays add in any order, ",
      formula("a+b=b+a"),
      ". The empty play is the ",
      term("identity"),
      ", ",
      formula("a+0=a"),
      ". And each play is its own ",
      term("inverse"),
      ", ",
      formula("a+a=0"),
      ". Things that add like this form an ",
      term("Abelian group"),
      ".",
    ),
  );
}

function addingPlays() {
  const plays = remembered("plays", [toggled(blank(), [6]), toggled(blank(), [8, 17])]);
  const pads = ["a", "b"].map((name, index) =>
    boardFigure(`Play ${name}`, {
      onPress: (light) => {
        plays.value = plays.value.with(index, toggled(plays.value[index], [light]));
        show();
      },
    }),
  );
  const sum = boardFigure("Play a + b");
  const lights = ["f(a)", "f(b)", "f(a + b)"].map((name) => boardFigure(`Lights ${name}`));
  const added = boardFigure("f(a) + f(b)");

  function show() {
    const [a, b] = plays.value;
    const all = [a, b, add(CLASSIC, a, b)];
    for (const [index, view] of [...pads, sum].entries()) {
      view.draw({ marks: all[index] });
      lights[index].draw({ cells: lightsOf(all[index]) });
    }
    added.draw({ cells: add(CLASSIC, lightsOf(a), lightsOf(b)) });
  }
  show();

  return section(
    "Add the presses, add the lights",
    text(
      "Write ",
      formula("f(a)"),
      " for the lights that play ",
      formula("a"),
      " makes from a dark board. Change the two plays. Can you make the last two pictures differ?",
    ),
    bench(pads[0].element, lights[0].element),
    bench(pads[1].element, lights[1].element),
    bench(sum.element, lights[2].element, added.element),
    idea(
      "You can't. Lay two boards on top of each other, let double lights cancel, and you always get ",
      formula("f(a+b)=f(a)+f(b)"),
      ". A rule like this is ",
      term("linear"),
      ". It means a hard board can be solved in easy pieces.",
    ),
  );
}

function symmetry() {
  const presses = remembered("mirrored", toggled(blank(), [6, 8, 22]));
  const lights = boardFigure("Its lights");
  const mirrored = boardFigure("A mirrored play", {
    onPress: (light) => {
      const twin = lightIndex(CLASSIC, { row: Math.floor(light / 5), column: 4 - (light % 5) });
      presses.value = toggled(presses.value, [...new Set([light, twin])]);
      show();
    },
  });
  function show() {
    mirrored.draw({ marks: presses.value });
    lights.draw({ cells: lightsOf(presses.value) });
  }
  show();

  return section(
    "Symmetry is kept",
    text("Here each press comes with its mirror image."),
    bench(mirrored.element, lights.element),
    idea(
      "The rules look the same in a mirror, so a symmetric play always makes symmetric lights. On a symmetric board, try symmetric presses first.",
    ),
  );
}
