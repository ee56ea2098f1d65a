// Works out how each line of a file looks: for a whole frame, or at one of its steps.

/** @import { Finding, Light, Note, Step, Tally } from "./types" */
/** @import { FrameSteps } from "./frame-steps.js" */
import { label } from "../common/words.js";
import { noteOfChange } from "./frame-steps.js";
import { startsLoop } from "./skipping.js";

/**
 * Each line that ran has its count, and the values of its last run.
 * @param {FrameSteps} steps
 * @param {string} file
 */
export function lightsOfFrame(steps, file) {
  const lights = lightsOfUnprobed(steps, file);
  const nearEnd = new Set(steps.lastStretch);
  for (const [line, ofLine] of stepsByLine(steps.all, file)) {
    // In a frame that fails, a busy line's last run is known only if it is near the end.
    const isKnown = (/** @type {Step} */ step) =>
      !steps.fault || !steps.leftOut.has(step.site) || nearEnd.has(step);
    const known = ofLine.map((step) => (isKnown(step) ? step : { ...step, notes: [] }));
    const light = lightOfSteps(line, lastRunOf(known.filter(isOwn)), ofLine);
    addCounts(
      light,
      bySite(ofLine.filter(isOwn)).map((ofSite) => steps.tallyOf(ofSite)),
    );
    const closures = bySite(known.filter((step) => step.isInClosure));
    light.notes.push(...closures.flatMap((ofSite) => noteOfClosure(ofSite.at(-1))));
    lights.set(line, light);
  }
  return lights;
}

/**
 * One "true" would hide the turns that took the other way.
 * @param {Light} light
 * @param {Tally[]} tallies One for each of the line's own sites.
 */
function addCounts(light, tallies) {
  const count = Math.max(...tallies.map((tally) => tally.count));
  const conditions = tallies.filter((tally) => tally.true + tally.false > 0);
  if (count === 1 || conditions.length === 0) {
    light.count = count;
    return;
  }
  const kinds = /** @type {const} */ (["true", "false"]);
  const counts = conditions.flatMap((tally) =>
    kinds
      .filter((kind) => tally[kind] > 0)
      .map((kind) => ({ kind, text: `${kind} ×${tally[kind]}` })),
  );
  light.notes = [
    ...counts,
    ...light.notes.filter(({ kind }) => kind !== "true" && kind !== "false"),
  ];
}

/**
 * Its parameters are shown only when the learner steps into it.
 * @param {Step | undefined} step
 * @returns {Note[]}
 */
function noteOfClosure(step) {
  const texts = step?.notes.filter(({ kind }) => kind !== "bound").map(({ text }) => text) ?? [];
  if (texts.length === 0) return [];
  return [{ kind: "aside", text: label("closure: {values}", { values: texts.join(", ") }) }];
}

/** @param {Step} step */
function isOwn(step) {
  return !step.isInClosure;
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
  // The cause of a fault often lies in an earlier turn.
  for (const [line, ofLine] of steps.fault ? earlier : []) {
    const light = lightOfSteps(line, lastRunOf(ofLine.filter(isOwn)), ofLine);
    // A busy line's last run may be among the steps that are left out.
    if (ofLine.some((step) => isOwn(step) && steps.leftOut.has(step.site))) light.notes = [];
    light.notes.unshift({ kind: "aside", text: label("earlier") });
    lights.set(line, { ...light, state: "earlier" });
  }
  for (const [line, ofLine] of stepsByLine(trailOf(soFar, steps.leftOut), file)) {
    const isInClosure = current.isInClosure && ofLine.includes(current);
    const run = isInClosure ? [current] : lastRunOf(ofLine.filter(isOwn));
    const light = lightOfSteps(line, run, isInClosure ? [] : (earlier.get(line) ?? []));
    if (isInClosure) light.notes.unshift({ kind: "aside", text: label("in the closure") });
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
  if (lights.get(line)?.state === "current") return;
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
    const note = { kind: "aside", text: label("may have run: no lights here") };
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
function bySite(ofLine) {
  const sites = new Set(ofLine.map((step) => step.site));
  return [...sites].map((site) => ofLine.filter((step) => step.site === site));
}

/** @param {Step[]} ofLine */
function lastRunOf(ofLine) {
  /** @type {Step[]} */
  const run = [];
  for (const step of ofLine) {
    const repeated = run.findIndex(({ site }) => site === step.site);
    if (repeated >= 0) run.length = repeated;
    run.push(step);
  }
  return run;
}

/**
 * The steps without those of earlier turns and calls. When a site runs again, all that followed
 * its last run in the same call is dropped.
 * @param {Step[]} steps
 * @param {FrameSteps["leftOut"]} leftOut
 */
function trailOf(steps, leftOut) {
  /** @type {Step[]} */
  const trail = [];
  for (const step of steps) {
    // A function that calls itself keeps the steps of its outer call.
    const start = trail.findIndex(({ site, depth }) => site === step.site && depth >= step.depth);
    const repeated = trail[start];
    if (repeated) {
      const end = trail.findIndex(({ depth }, index) => index > start && depth < repeated.depth);
      trail.splice(start, (end < 0 ? trail.length : end) - start);
    }
    trail.push(step);
  }
  // A site may have run again among the steps that are left out.
  const lastGap = steps.findLast((step) => step.skippedBefore > 0)?.position ?? 0;
  return trail.filter(({ site, position }) => position >= lastGap || !leftOut.has(site));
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
  const lastLine = Math.max(line, ...run.map((step) => step.lastLine));
  return { line, lastLine, state: "ran", notes, count: 1 };
}
