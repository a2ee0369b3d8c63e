// Keeps what the learner does in the lessons between visits.
import { offerReached } from "../../site/lesson-progress.js";

/**
 * Records each part as it is used, and returns what to call when the question, the last, is answered rightly.
 * @param {string} lesson
 * @param {HTMLElement[]} sections
 */
export function followProgress(lesson, sections) {
  const parts = sections.length;
  for (const [index, section] of sections.slice(0, -1).entries()) {
    const reach = () => offerReached(lesson, { part: index + 1, parts, done: false });
    for (const type of ["click", "input"]) section.addEventListener(type, reach);
  }
  return () => offerReached(lesson, { part: parts, parts, done: true });
}
