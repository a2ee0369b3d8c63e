// The system and the student's steps, for other software. Each program finds every solution mod k.
import { latex } from "./latex.js";

/**
 * @import { System } from "./system.js"
 * @typedef {keyof typeof WRITERS} Language
 */

export const WRITERS = { LaTeX: latex, SageMath: sage, Python: python, MATLAB: matlab };

/** As a string in Python or Sage. @param {string} text */
const quoted = (text) => JSON.stringify(text);
/** @param {string} text */
const quotedForMatlab = (text) => `'${text.replaceAll("'", "''")}'`;

/** @param {number[][]} rows */
const nested = (rows) => `[\n${rows.map((row) => `    [${row.join(", ")}],\n`).join("")}]`;

/**
 * The steps as code that makes them on the matrix W.
 * @param {System} system
 * @param {{ row: (index: number) => string, swap: (one: string, other: string) => string, set: (row: string, terms: [factor: number, row: string][]) => string }} language
 */
function stepsIn({ operations }, { row, swap, set }) {
  const lines = operations.map((operation) => {
    const own = row(operation.row);
    if (operation.kind === "swap") return swap(own, row(operation.other));
    if (operation.kind === "scale") return set(own, [[operation.factor, own]]);
    return set(own, [
      [1, own],
      [operation.factor, row(operation.other)],
    ]);
  });
  return lines.map((line) => `${line}\n`).join("");
}

/** @param {[factor: number, row: string][]} terms */
const sum = (terms) =>
  terms.map(([factor, row]) => (factor > 1 ? `${factor} * ${row}` : row)).join(" + ");

/** @param {Translate} t @param {System} system */
function sage(t, system) {
  const { a, b, reduced, k } = system;
  const steps = stepsIn(system, {
    row: (index) => `W[${index}]`,
    swap: (one, other) => `${one}, ${other} = ${other}, ${one}`,
    set: (row, terms) => `${row} = ${sum(terms)}`,
  });
  return `A = matrix(GF(${k}), ${nested(a)})
b = vector(GF(${k}), [${b.join(", ")}])
reduced = matrix(GF(${k}), ${nested(reduced)})

# ${t("workbench.code.stepsFromZero")}
W = A.augment(b)
${steps}
assert W.rref() == reduced
print(${quoted(t("workbench.code.rank"))}, A.rank())
if reduced.rank() > A.rank():
    print(${quoted(t("workbench.code.noSolution"))})
else:
    print("x =", A.solve_right(b))
    for v in A.right_kernel().basis():
        print(${quoted(`  + ${t("workbench.code.anyMultipleOfVector")}`)}, v)
`;
}

/** @param {Translate} t @param {System} system */
function python(t, system) {
  const { a, b, reduced, k } = system;
  const steps = stepsIn(system, {
    row: (index) => `W[${index}]`,
    swap: (one, other) => `${one}, ${other} = ${other}, ${one}`,
    set: (row, terms) =>
      `${row} = combine(${terms.map((term) => `(${term.join(", ")})`).join(", ")})`,
  });
  return `k = ${k}
A = ${nested(a)}
b = [${b.join(", ")}]
reduced = ${nested(reduced)}
n = len(A[0])

def combine(*terms):
    return [sum(factor * row[c] for factor, row in terms) % k for c in range(n + 1)]

# ${t("workbench.code.stepsFromZero")}
W = [row + [entry] for row, entry in zip(A, b)]
${steps}
# ${t("workbench.code.finishInPython")}
M = list(W)
pivots = []
for c in range(n + 1):
    r = len(pivots)
    below = [i for i in range(r, len(M)) if M[i][c]]
    if below:
        M[r], M[below[0]] = M[below[0]], M[r]
        top = [entry * pow(M[r][c], -1, k) % k for entry in M[r]]
        M = [[(entry - row[c] * t) % k for entry, t in zip(row, top)] for row in M]
        M[r] = top
        pivots.append(c)

assert M == reduced
if n in pivots:
    print(${quoted(t("workbench.code.noSolution"))})
else:
    print("x =", [M[pivots.index(c)][n] if c in pivots else 0 for c in range(n)])
    for f in (c for c in range(n) if c not in pivots):
        v = [-M[pivots.index(c)][f] % k if c in pivots else int(c == f) for c in range(n)]
        print(${quoted(`  + ${t("workbench.code.anyMultipleOfVector")}`)}, v)
`;
}

/**
 * MATLAB's own rref and backslash work over the reals.
 * @param {Translate} t
 * @param {System} system
 */
function matlab(t, system) {
  const { a, b, reduced, k } = system;
  const steps = stepsIn(system, {
    row: (index) => `W(${index + 1}, :)`,
    swap: (one, other) => `[${one}, ${other}] = deal(${other}, ${one});`,
    set: (row, terms) => `${row} = mod(${sum(terms)}, k);`,
  });
  const table = (/** @type {number[][]} */ rows) =>
    `[\n${rows.map((row) => `    ${row.join(" ")}\n`).join("")}]`;
  return `k = ${k};
A = ${table(a)};
b = [${b.join("; ")}];
reduced = ${table(reduced)};

% ${t("workbench.code.steps")}
W = [A b];
${steps}
% ${t("workbench.code.finishInMatlab")}
M = W;
n = size(A, 2);
pivots = [];
for c = 1:n + 1
    r = numel(pivots) + 1;
    p = r - 1 + find(M(r:end, c), 1);
    if ~isempty(p)
        M([r p], :) = M([p r], :);
        top = mod(M(r, :) * M(r, c) ^ (k - 2), k);
        M = mod(M - M(:, c) * top, k);
        M(r, :) = top;
        pivots(r) = c;
    end
end

assert(isequal(M, reduced));
if any(pivots == n + 1)
    disp(${quotedForMatlab(t("workbench.code.noSolution"))});
else
    x = zeros(1, n);
    x(pivots) = M(1:numel(pivots), end);
    disp(['x = ' mat2str(x)]);
    for f = setdiff(1:n, pivots)
        v = double((1:n) == f);
        v(pivots) = mod(-M(1:numel(pivots), f), k);
        disp([${quotedForMatlab(`  + ${t("workbench.code.anyMultipleOfVector")} `)} mat2str(v)]);
    end
end
`;
}
