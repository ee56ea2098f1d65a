// Inside a frame: what the model, inside.js, gives to its views.

import type { Bytes, Shown } from "../types";

/** The probed copy of a game. */
export interface Probed {
  /** As one of a game's files. */
  wasm: Bytes | string;
  /** The learner's own text of each file, by its path from the work folder. */
  sources: Record<string, string>;
}

export type Phase =
  /** There is no game to look inside. */
  | "off"
  | "playing"
  /** The game is paused, and its lights are on their way. */
  | "loading"
  | "ready"
  /** No probed copy could be made of this game. */
  | "unavailable"
  /** The probed copy did not arrive, or gave no answer. The learner may try again. */
  | "failed";

/** The `detail` of the event `reveal`. Lines count from 1. */
export interface SourceLine {
  file: string;
  line: number;
}

/** Something that a step did, in a few words that stand beside its line. */
export interface Note {
  /** `same` is an assignment that changed nothing. `aside` is about the line, and not its own value. */
  kind: "true" | "false" | "set" | "same" | "bound" | "result" | "turns" | "aside";
  text: string;
  /** For `set` and `same`, what was assigned to, such as `self.ball_y`. */
  name?: string;
}

export interface Step extends SourceLine {
  number: number;
  lastLine: number;
  /** It tells apart the steps of one line. Each run of the same code has the same site. */
  site: number;
  /** It belongs to a closure that stands in the line of another step. */
  isInClosure: boolean;
  /** How many calls deep it is, from 0. */
  depth: number;
  part: string;
  notes: Note[];
  /** How many steps are left out just before it. */
  skippedBefore: number;
  /** Its position in the frame, from 1. Steps that are left out count too. */
  position: number;
}

/** How often a site ran in a frame, and how often its condition was true and false. */
export interface Tally {
  count: number;
  true: number;
  false: number;
}

/** How one line of a file looks. light-view.js gives its class and the element for its notes. */
export interface Light {
  line: number;
  /** A statement may take several lines. Its notes stand beside the first. */
  lastLine: number;
  /**
   * `current` is the step that the learner is at, and `later` has not run yet at that step.
   * In a frame that fails, `earlier` ran in an earlier turn or call.
   * `asked` changed the value that was asked about, in another frame. `unprobed` is a function that
   * may have run, but has no probes.
   */
  state: "ran" | "current" | "later" | "earlier" | "asked" | "unprobed";
  notes: Note[];
  /** How often it ran in the frame. It is 1 while stepping, or if the notes give the count. */
  count: number;
}

/** Why a frame did not come to its end. */
export interface Fault {
  /** `panic`, `endless`, or another kind of docs/lockstep.md. */
  kind: string;
  message: string;
}

/** What the button that skips would pass over. */
export interface Skip {
  over: "call" | "loop" | "function";
  to: Step | undefined;
}

/** A step by its number, an end of the frame, the current step, or no step. */
export type StepChoice = number | "first" | "last" | "same" | undefined;

/** What follower.js tells the model. */
export interface FollowerListener {
  changed(): void;
  /** The game on show has paused, gone on, ended, or shows another frame. */
  moved(before: Shown | undefined): void;
  /** A frame's steps are there, and the learner was going to this one. */
  lit(step: StepChoice): void;
  /** Answers about the game so far no longer hold. */
  outdated(): void;
}

export interface ValueChange extends SourceLine {
  step: number;
  before: string;
  after: string;
  /** Which part of the value changed, such as `[0].rect.x`. It may be empty. */
  part: string;
}

/** What a learner can ask why about. */
export type Subject =
  | { kind: "value"; path: string[] }
  | { kind: "watched"; name: string }
  | ({ kind: "line" } & SourceLine);

export type Finding =
  | { kind: "changed"; frame: number; changes: ValueChange[] }
  | { kind: "ran"; frame: number; step: number }
  /** `start` is the line that gave a value its first value. */
  | { kind: "never"; start: SourceLine | undefined }
  | { kind: "waiting" | "missing" | "no-step" | "unprobed" | "failed" };

export interface Why {
  subject: Subject;
  /** The search went back from this frame. */
  upTo: number;
  /** The answer does not lead away from that frame by itself. */
  stays: boolean;
  finding: Finding;
}

/** One row of All values. */
export interface ValueRow {
  /** It is the same in every frame. */
  key: string;
  /** `text` holds a long text in full, and `more` stands for the parts that are not shown. */
  kind: "value" | "watched" | "text" | "more";
  /** For `text` and `more`, that of the value above. For `watched`, only its name. */
  path: string[];
  /** From 1. */
  level: number;
  name: string;
  text: string;
  /** Its text before this frame, if this frame changed it. It is empty if the value is new. */
  before?: string | undefined;
  /** Undefined if it does not open. */
  isOpen?: boolean | undefined;
}

/** A probed program's answer: the fields of each line, with the line's kind first. */
export type AnswerLines = string[][];
export type AskProbed = (...fields: (string | number)[]) => Promise<AnswerLines>;
