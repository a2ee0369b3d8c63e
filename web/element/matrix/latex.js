// A student's work as LaTeX. It needs no package, and fits the narrowest standard page.

import { operationText } from "../../views/notation.js";

/** In ems: the room for a matrix's columns, a digit, and the usual space on each side of it. */
const WIDTH = { columns: 27, digit: 0.5, space: 0.5 };
/** Past either of these, the steps are a list, with no matrix after each. */
const MOST_SHOWN = { rows: 10, steps: 60 };
const STEPS_ACROSS = 3;
const ROW_EQUIVALENT = "$\\sim$";

/**
 * With no package, pdfLaTeX sets only the Latin script, and not the narrow space of French.
 * @param {Translate} t
 * @param {string} sentence
 * @param {string} maths Stands in for it in any other script.
 */
function said(t, sentence, maths = "") {
  const { script } = new Intl.Locale(t.locale).maximize();
  return script === "Latn" ? sentence.replaceAll("\u202f", "\\,") : maths;
}

/** @param {Translate} t @param {import("./system.js").System} system */
export function latex(t, { k, a, operations, rowsAfter, reduced, solutions }) {
  const columns = "c".repeat(a[0].length);
  const space = Math.min(WIDTH.space, (WIDTH.columns / (columns.length + 1) - WIDTH.digit) / 2);
  const matrix = (/** @type {number[][]} */ rows) =>
    `\\[ \\left[${array(rows, `${columns}|c`)}\\right] \\]`;
  const steps = operations.map((operation) => `$${inTex(operationText(t, operation))}$`);
  const shownSteps =
    a.length <= MOST_SHOWN.rows && steps.length <= MOST_SHOWN.steps
      ? steps.map((operation, index) => {
          const step = index + 1;
          const heading = said(
            t,
            t("workbench.latex.step", { step, operation }),
            `${step}. ${operation}:`,
          );
          return `${heading}\n${matrix(rowsAfter(step))}`;
        })
      : [
          `${said(t, t("workbench.latex.steps"))}\n\n${listOf(steps)}`,
          `${said(t, t("workbench.latex.stepsGive"), ROW_EQUIVALENT)}\n${matrix(rowsAfter(steps.length))}`,
        ];
  const isReached = String(rowsAfter(steps.length)) === String(reduced);
  const augmented = "$[\\,A \\mid b\\,]$";
  const opening = said(
    t,
    t("workbench.latex.system", { states: k, system: "$Ax = b$", matrix: augmented }),
    `$Ax \\equiv b \\pmod{${k}}$, ${augmented}:`,
  );
  const parts = [
    `${opening}\n${matrix(rowsAfter(0))}`,
    ...(steps.length > 0 ? shownSteps : []),
    isReached
      ? said(t, t("workbench.latex.isReduced"))
      : `${said(t, t("workbench.latex.reducedFormIs"), ROW_EQUIVALENT)}\n${matrix(reduced)}`,
    solutionsInTex(t, solutions, k, columns),
  ];
  return `{\\setlength{\\arraycolsep}{${space.toFixed(2)}em}\\setlength{\\parindent}{0pt}\n${parts.join("\n\n")}\n\\par}\n`;
}

/** @param {Translate} t @param {import("./system.js").System["solutions"]} solutions @param {number} k @param {string} columns */
function solutionsInTex(t, solutions, k, columns) {
  if (!solutions)
    return said(
      t,
      t("workbench.latex.noSolution", { equation: "$0 = 1$" }),
      "$0 = 1 \\Rightarrow x \\in \\emptyset$",
    );
  const { first, basis } = solutions;
  const rows = [first, ...basis].map((vector, index) => [
    index ? `+\\,t_{${index}}\\,(` : "x = (",
    ...vector,
    ")",
  ]);
  const choices = {
    count: `$${k}^{${basis.length}}$`,
    parameters: "$t_i$",
    least: "$0$",
    most: `$${k - 1}$`,
  };
  const opening =
    basis.length > 0
      ? said(t, t("workbench.latex.solutions", choices), `$0 \\leq t_i \\leq ${k - 1}$:`)
      : said(t, t("workbench.latex.onlySolutionIs"));
  return `${opening}\n\\[ ${array(rows, `r${columns}l`)} \\]`;
}

/** Unlike `bmatrix`, `array` has no limit on its columns. @param {(string | number)[][]} rows @param {string} columns */
function array(rows, columns) {
  return `\\begin{array}{${columns}}\n${rows.map((row) => row.join(" & ")).join(" \\\\\n")}\n\\end{array}`;
}

/** In lines of their own, between which a page can break. @param {string[]} steps */
function listOf(steps) {
  const boxes = steps.map(
    (step, index) =>
      `\\makebox[0.32\\linewidth][l]{${index + 1}. ${step}}${(index + 1) % STEPS_ACROSS ? "%" : "\\par"}`,
  );
  return boxes.join("\n");
}

/** @param {string} text */
function inTex(text) {
  return text
    .replace(/[₀-₉]+/g, (digits) => `_{${digits.normalize("NFKD")}}`)
    .replace("←", "\\leftarrow")
    .replace("↔", "\\leftrightarrow");
}
