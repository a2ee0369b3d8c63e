// Lays a graph out so that its edges can be followed and no two nodes touch.

/** The least distance between centres, in node widths. */
const SPACING = 1.35;
/** Larger graphs would be too slow to relax, and too tangled to gain from it. */
const MOST_RELAXED = 80;
const ROUNDS = 150;

/** @param {number} count @param {[number, number][]} edges @returns {number[][]} */
export function graphSpots(count, edges) {
  const spots =
    familiarSpots(count, edges) ?? (count <= MOST_RELAXED ? relaxed(count, edges) : snake(count));
  const gaps = spots.flatMap((a, node) =>
    spots.slice(0, node).map((b) => Math.hypot(a[0] - b[0], a[1] - b[1])),
  );
  const scale = SPACING / gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  const [left, top] = [0, 1].map((axis) => Math.min(...spots.map((spot) => spot[axis])));
  return spots.map(([x, y]) => [(x - left) * scale, (y - top) * scale]);
}

/**
 * Paths, cycles and the Petersen graph, as they are drawn in books.
 * @param {number} count
 * @param {[number, number][]} edges
 */
function familiarSpots(count, edges) {
  const inLine = edges.filter(([a, b]) => b === a + 1).length;
  if (inLine === edges.length) return snake(count);
  if (inLine === count - 1 && edges.length === count && count <= 16) return ring(count, 1);
  const spokes = edges.filter(([a, b]) => b === a + 5).length;
  if (count === 10 && edges.length === 15 && spokes === 5) return [...ring(5, 2), ...ring(5, 0.95)];
}

/** @param {number} count @param {number} radius */
function ring(count, radius) {
  return Array.from({ length: count }, (_, node) => {
    const angle = (2 * Math.PI * node) / count;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

/**
 * Rows that turn back on themselves.
 * @param {number} count
 */
function snake(count) {
  const width = count <= 5 ? count : Math.ceil(Math.sqrt(count * 1.5));
  return Array.from({ length: count }, (_, node) => {
    const row = Math.floor(node / width);
    return [row % 2 ? width - 1 - (node % width) : node % width, row];
  });
}

/**
 * Stress majorisation: each node moves to where the others would have it, so that distances on
 * the page follow distances along edges. Crowded pairs push harder.
 * @param {number} count
 * @param {[number, number][]} edges
 */
function relaxed(count, edges) {
  const hops = hopsBetween(count, edges);
  // The uneven start breaks symmetries that would leave nodes on top of each other.
  const spots = ring(count, 2).map(([x, y], node) => [x + Math.sin(node * 7) / 9, y]);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [node, [x, y]] of spots.entries()) {
      let [sumX, sumY, total] = [0, 0, 0];
      for (const [other, [otherX, otherY]] of spots.entries()) {
        if (other === node) continue;
        const wanted = hops[node][other];
        const actual = Math.hypot(x - otherX, y - otherY) || 1e-6;
        const weight =
          1 / Math.min(wanted, round < ROUNDS / 2 || actual > 0.6 ? wanted : actual) ** 2;
        sumX += weight * (otherX + (wanted * (x - otherX)) / actual);
        sumY += weight * (otherY + (wanted * (y - otherY)) / actual);
        total += weight;
      }
      spots[node] = [sumX / total, sumY / total];
    }
  }
  return spots;
}

/**
 * Floyd–Warshall. Separate parts are put about half the longest path apart.
 * @param {number} count
 * @param {[number, number][]} edges
 */
function hopsBetween(count, edges) {
  const hops = Array.from({ length: count }, () => Array(count).fill(Infinity));
  for (const [a, b] of edges) hops[a][b] = hops[b][a] = 1;
  for (const via of hops.keys()) {
    for (const from of hops) {
      for (const to of hops.keys()) from[to] = Math.min(from[to], from[via] + hops[via][to]);
    }
  }
  const apart = Math.max(...hops.flat().filter(Number.isFinite)) / 2 + 1;
  return hops.map((from) => from.map((distance) => (Number.isFinite(distance) ? distance : apart)));
}
