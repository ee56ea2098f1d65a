// Works out how each line of a file looks: for a whole frame, or at one of its steps.

/** @import { Finding, Light, Note, Step } from "./types" */
/** @import { FrameSteps } from "./frame-steps.js" */
import { label } from "../common/words.js";
import { lineKey, noteOfChange } from "./frame-steps.js";
import { startsLoop } from "./skipping.js";

/**
 * Each line that ran has its count, and the values of its last run.
 * @param {FrameSteps} steps
 * @param {string} file
 */
export function lightsOfFrame(steps, file) {
  const lights = lightsOfUnprobed(steps, file);
  for (const [line, ofLine] of stepsByLine(steps.all, file)) {
    const light = lightOfSteps(line, lastRunOf(ofLine), ofLine);
    const runs = steps.runs.get(lineKey({ file, line }));
    light.count = runs ?? countOfRuns(ofLine);
    // In a frame that fails, the values of a busy line's last run are not known.
    if (steps.fault && runs !== undefined) light.notes = [];
    lights.set(line, light);
  }
  return lights;
}

/**
 * Lines have the values of this turn of their loop, and of the latest call of their function.
 * @param {FrameSteps} steps
 * @param {string} file
 * @param {Step} current
 */
export function lightsAtStep(steps, file, current) {
  const soFar = steps.all.slice(0, steps.all.indexOf(current) + 1);
  const lights = lightsOfUnprobed(steps, file);
  for (const { line, lastLine, file: itsFile } of steps.all.slice(soFar.length)) {
    if (itsFile === file) lights.set(line, { line, lastLine, state: "later", notes: [], count: 1 });
  }
  const earlier = stepsByLine(soFar, file);
  for (const [line, ofLine] of stepsByLine(trailOf(soFar, steps.runs), file)) {
    const light = lightOfSteps(line, lastRunOf(ofLine), earlier.get(line) ?? []);
    if (ofLine.includes(current)) light.state = "current";
    lights.set(line, light);
  }
  return lights;
}

/**
 * Marks the line that last changed a value, which may have been in another frame.
 * @param {Map<number, Light>} lights
 * @param {string} file
 * @param {Finding} finding
 */
export function addAskedLight(lights, file, finding) {
  if (finding.kind !== "changed") return;
  const change = finding.changes.at(-1);
  if (change?.file !== file) return;
  const { line } = change;
  const note = noteOfChange(change.before, change.after);
  note.text = label("frame {frame}: {change}", { frame: finding.frame, change: note.text });
  const light = lights.get(line) ?? { line, lastLine: line, notes: [], count: 1 };
  lights.set(line, { ...light, state: "asked", notes: [...light.notes, note] });
}

/**
 * With no mark, such a function would seem not to have run.
 * @param {FrameSteps} steps
 * @param {string} file
 */
function lightsOfUnprobed(steps, file) {
  /** @type {Map<number, Light>} */
  const lights = new Map();
  for (const { line, lastLine } of steps.unprobed.filter((lines) => lines.file === file)) {
    /** @type {Note} */
    const note = { kind: "unprobed", text: label("no lights in here") };
    lights.set(line, { line, lastLine, state: "unprobed", notes: [note], count: 1 });
  }
  return lights;
}

/**
 * @param {Step[]} steps
 * @param {string} file
 */
function stepsByLine(steps, file) {
  /** @type {Map<number, Step[]>} */
  const byLine = new Map();
  for (const step of steps) {
    if (step.file !== file) continue;
    const ofLine = byLine.get(step.line) ?? [];
    ofLine.push(step);
    byLine.set(step.line, ofLine);
  }
  return byLine;
}

/** @param {Step[]} ofLine */
function countOfRuns(ofLine) {
  /** @type {Map<string, number>} */
  const byPlace = new Map();
  for (const { place } of ofLine) byPlace.set(place, (byPlace.get(place) ?? 0) + 1);
  return Math.max(...byPlace.values());
}

/** @param {Step[]} ofLine */
function lastRunOf(ofLine) {
  /** @type {Step[]} */
  const run = [];
  for (const step of ofLine) {
    const repeated = run.findIndex(({ place }) => place === step.place);
    if (repeated >= 0) run.length = repeated;
    run.push(step);
  }
  return run;
}

/**
 * The steps without those of earlier turns and calls. When a place runs again, all that followed
 * its last run in the same call is dropped.
 * @param {Step[]} steps
 * @param {FrameSteps["runs"]} runs
 */
function trailOf(steps, runs) {
  /** @type {Step[]} */
  let trail = [];
  for (const step of steps) {
    // These lines may have run again among the steps that are left out.
    if (step.skippedBefore > 0) trail = trail.filter((earlier) => !runs.has(lineKey(earlier)));
    // A function that calls itself keeps the steps of its outer call.
    const start = trail.findIndex(
      ({ place, depth }) => place === step.place && depth >= step.depth,
    );
    const repeated = trail[start];
    if (repeated) {
      const end = trail.findIndex(({ depth }, index) => index > start && depth < repeated.depth);
      trail.splice(start, (end < 0 ? trail.length : end) - start);
    }
    trail.push(step);
  }
  return trail;
}

/**
 * @param {number} line
 * @param {Step[]} run The steps of one run of the line.
 * @param {Step[]} ofLine All its steps so far. Only a loop's first turn says how many there are.
 * @returns {Light}
 */
function lightOfSteps(line, run, ofLine) {
  const isTurns = (/** @type {Note} */ note) => note.kind === "turns";
  const notes = run.flatMap((step) => step.notes).filter((note) => !isTurns(note));
  const turns = ofLine.findLast(startsLoop)?.notes.find(isTurns);
  if (turns) notes.push(turns);
  const lastLine = Math.max(...run.map((step) => step.lastLine));
  return { line, lastLine, state: "ran", notes, count: 1 };
}
