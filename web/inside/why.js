// Asks the probed program when a value last changed, or a line last ran.

/** @import { AskProbed, Finding, Subject } from "./types" */
/** @import { FrameSteps } from "./frame-steps.js" */
import { fieldsOfKind } from "./probe-link.js";

/**
 * @param {AskProbed} ask
 * @param {Subject} subject
 * @param {number} upTo The search goes back from this frame.
 * @returns {Promise<Finding>}
 */
export async function findWhy(ask, subject, upTo) {
  const lines = await ask(...questionAbout(subject, upTo));
  if (!fieldsOfKind(lines, "done")) return { kind: "failed" };
  if (fieldsOfKind(lines, "missing")) return { kind: "missing" };
  const noStep = fieldsOfKind(lines, "no-step");
  if (noStep) return { kind: noStep[0] === "unprobed" ? "unprobed" : "no-step" };
  if (fieldsOfKind(lines, "never")) {
    const [file, line] = fieldsOfKind(lines, "start") ?? [];
    return { kind: "never", start: file ? { file, line: Number(line) } : undefined };
  }
  const frame = Number(fieldsOfKind(lines, "frame")?.[0]);
  if (!Number.isInteger(frame)) return { kind: "failed" };
  if (subject.kind === "line") {
    return { kind: "ran", frame, step: Number(fieldsOfKind(lines, "at")?.[0]) };
  }
  const changes = lines
    .filter(([kind]) => kind === "change")
    .map(([, step, file = "", line, before = "", after = "", part = ""]) => {
      return { step: Number(step), file, line: Number(line), before, after, part };
    });
  return { kind: "changed", frame, changes };
}

/**
 * The changes of a value in a frame that panics, if there are any.
 * @param {AskProbed} ask
 * @param {string[]} path
 * @param {FrameSteps} steps
 * @returns {Promise<Finding | undefined>}
 */
export async function findChangesBeforePanic(ask, path, { frame, all }) {
  const lines = await ask("failing", frame, ...path);
  const changes = lines.flatMap(([kind, step, site, before = "", after = ""]) => {
    const where = kind === "change-so-far" && all.find((other) => other.site === Number(site));
    if (!where) return [];
    return [{ step: Number(step), file: where.file, line: where.line, before, after, part: "" }];
  });
  return changes.length > 0 ? { kind: "changed", frame, changes } : undefined;
}

/**
 * @param {Subject} subject
 * @param {number} upTo
 */
function questionAbout(subject, upTo) {
  switch (subject.kind) {
    case "value":
      return ["changed", upTo, ...subject.path];
    case "watched":
      return ["changed-watched", upTo, subject.name];
    case "line":
      return ["ran", upTo, subject.file, subject.line];
  }
}

/** @param {string[]} path As a learner would write it: `bats[2].age`. */
export function nameOfPath(path) {
  return path
    .map((part, index) => (index > 0 && !part.startsWith("[") ? `.${part}` : part))
    .join("");
}
