// Finds where a learner lands who skips a call, a loop, or the rest of a function.

/** @import { Skip, Step } from "./types" */

/**
 * @param {Step[]} steps
 * @param {Step} current
 * @returns {Skip | undefined}
 */
export function skipFrom(steps, current) {
  const index = steps.indexOf(current);
  const later = steps.slice(index + 1);
  const next = later[0];
  if (next && next.depth > current.depth) {
    return { over: "call", to: later.find((step) => step.depth <= current.depth) };
  }
  const loopEnd = endOfLoopAround(steps, index);
  if (loopEnd !== undefined) return { over: "loop", to: steps[loopEnd] };
  if (current.depth === 0) return undefined;
  return { over: "function", to: later.find((step) => step.depth < current.depth) };
}

/** @param {Step} step */
export function startsLoop(step) {
  return step.notes.some((note) => note.kind === "turns");
}

/**
 * The index just past the innermost loop that holds this step.
 * @param {Step[]} steps
 * @param {number} index
 */
function endOfLoopAround(steps, index) {
  const depth = steps[index]?.depth ?? 0;
  for (let start = index; start >= 0; start--) {
    const step = steps[start];
    if (!step || step.depth < depth) break;
    if (step.depth > depth || !startsLoop(step)) continue;
    const end = endOfLoop(steps, start, step);
    if (end > index + 1) return end;
  }
  return undefined;
}

/**
 * A loop's lines are known from its turns. So a line that only the last turn reaches, below all
 * the others, counts as after the loop.
 * @param {Step[]} steps
 * @param {number} start
 * @param {Step} head
 */
function endOfLoop(steps, start, head) {
  let lowestLine = head.lastLine;
  let lowestOfFullTurns = head.lastLine;
  let end = start + 1;
  for (const [index, step] of steps.entries()) {
    if (index <= start) continue;
    if (step.depth < head.depth || step.part !== head.part) break;
    if (step.depth === head.depth) {
      if (step.file !== head.file || step.line < head.line) break;
      if (step.line === head.line && startsLoop(step)) break;
      lowestLine = Math.max(lowestLine, step.lastLine);
      if (step.line === head.line) {
        lowestOfFullTurns = lowestLine;
        end = index;
      }
    }
    const isInLoop = step.depth > head.depth || step.line <= lowestOfFullTurns;
    if (isInLoop && end === index) end = index + 1;
  }
  return end;
}
