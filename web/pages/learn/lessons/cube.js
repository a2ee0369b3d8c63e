// Lesson 6: brute force against the bottom-up method.
import { analyze, explain, board as finished, generate, lengthOf } from "#wasm";
import { field, row } from "../../../views/controls.js";
import { html, setChildren } from "../../../views/dom.js";
import { tally } from "../../../views/figures.js";
import { counted, figure } from "../../../views/words.js";
import {
  bench,
  boardFigure,
  formula,
  idea,
  keptBoard,
  readout,
  remembered,
  section,
  term,
  text,
} from "../kit.js";

const CUBE = "cube";
const PLAYS_PER_SECOND = 10_000_000;
const SECONDS_PER_YEAR = 365.25 * 24 * 60 * 60;

export default () => {
  const { lights, states, solutions } = analyze(CUBE);
  const years = Math.round(states ** lights / PLAYS_PER_SECOND / SECONDS_PER_YEAR);
  const survey = explain(finished(CUBE), "bottom-up").steps.find((step) => step.kind === "survey");
  if (!survey) return [];

  const [report, picture, results] = [
    readout(),
    boardFigure("The Cube, unfolded", { puzzle: CUBE }),
    html("div"),
  ];
  const walkThrough = keptBoard("bottom-up", {
    puzzle: CUBE,
    method: "bottom-up",
    length: 14,
    seed: 1,
  });
  const kept = remembered("par", 2);
  const par = html("input", { type: "range", min: 1, max: 20, value: kept.value, oninput: race });

  function race() {
    kept.value = par.valueAsNumber;
    const board = generate(CUBE, { length: par.valueAsNumber, seed: 1 });
    const [brute, clever] = [explain(board, "brute-force"), explain(board, "bottom-up")];
    picture.draw(board);
    setChildren(
      results,
      tally([
        ["Brute force tried", `${figure(brute.tried ?? 0)}${brute.gaveUp ? ", and gave up" : ""}`],
        ["Bottom-up tried", clever.tried ?? 0],
      ]),
    );
    const winner = (brute.tried ?? 0) < (clever.tried ?? 0) ? "Brute force" : "Bottom-up";
    report.textContent = `This board needs ${counted(lengthOf(clever.presses ?? []), "press")}. ${winner} wins.`;
  }
  race();

  return [
    section(
      "Why not try everything?",
      text(
        term("Brute force"),
        " tries every press, then every pair, and so on. Make the board harder, and race it against a method called bottom-up.",
      ),
      row(field("Presses needed", par)),
      bench(picture.element, results),
      report,
      idea(
        `The Cube's ${lights} buttons allow `,
        formula(`${states}^${lights}`),
        ` plays. At ${figure(PLAYS_PER_SECOND)} a second, trying them all takes ${years} years. Each extra button doubles that, which is `,
        term("exponential growth"),
        ".",
      ),
    ),
    section(
      "Choose a little, and the rest is forced",
      text(
        "Bottom-up is chasing, wrapped round a cube. Once you have pressed the Down face, each light is cleared from above. The only other choice is at its corners: each touches two side faces, so it can be put right in two ways.",
      ),
      walkThrough,
      idea(
        `Just ${survey.survivors} of the ${survey.choices} plays on the Down face leave its centre dark, and the corners give ${survey.options} options: `,
        formula(`${survey.survivors}×${survey.options}=${figure(survey.tried)}`),
        ` candidates. All ${solutions} solutions are among them, so the shortest is too. Ruling choices out without trying them is called `,
        term("pruning"),
        ".",
      ),
    ),
  ];
};
