// The answer to "why": when a value last changed or a line last ran, and the ways on from there.

/** @import { Inside } from "./inside.js" */
/** @import { SourceLine, Subject, ValueChange, Why } from "./types" */
import { counted, label, message } from "../common/words.js";
import { insideButton, insideCode, insideElement, setTextIfNew } from "./elements.js";
import { noteOfChange } from "./frame-steps.js";
import { elementOfNote } from "./light-view.js";
import { nameOfPath } from "./why.js";

/** An answer lists no more changes than this. */
const MOST_CHANGES_LISTED = 100;

export class AnswerView {
  element = insideElement("div", "inside inside-answer");
  #inside;
  #passFocusOn;
  #sentence = insideElement("p", "inside-sentence");
  #list = insideElement("ol", "inside-changes");
  #go = insideButton("", () => this.#visit());
  #earlier = insideButton("", () => this.#inside.askEarlier());
  #back = insideButton("", () => this.#inside.goBack());
  #close = insideButton("×", () => this.#inside.closeAnswer());
  /** @type {Why | undefined} The one that the sentence and the list are about. */
  #why;

  /**
   * @param {Inside} inside
   * @param {() => void} passFocusOn For when the answer closes with the focus in it.
   */
  constructor(inside, passFocusOn) {
    this.#inside = inside;
    this.#passFocusOn = passFocusOn;
    this.element.role = "group";
    this.element.ariaLabel = label("Why");
    this.#sentence.role = "status";
    this.#close.classList.add("inside-close");
    this.#close.ariaLabel = label("Close the answer");
    this.#close.title = this.#close.ariaLabel;
    const buttons = insideElement("div", "inside-row inside-small");
    buttons.append(this.#go, this.#earlier, this.#back);
    this.element.append(this.#sentence, this.#list, buttons, this.#close);
  }

  update() {
    const { why } = this.#inside;
    const focused = document.activeElement;
    const hadFocus = this.element.contains(focused);
    this.element.hidden = !why;
    if (why) this.#show(why);
    this.#why = why;
    const keepsFocus = focused?.isConnected && !focused.closest("[hidden]");
    if (!hadFocus || keepsFocus) return;
    if (why) this.#close.focus({ preventScroll: true });
    else this.#passFocusOn();
  }

  /** @param {Why} why */
  #show(why) {
    const { steps, step, cameFrom } = this.#inside;
    const { finding, subject } = why;
    // A question about the time before keeps its button, and so the focus, while it waits.
    if (finding.kind === "waiting" && this.#why?.subject === subject) return;
    if (why !== this.#why) {
      this.#sentence.replaceChildren(...sentenceWithName(why, this.#inside));
      this.#list.replaceChildren(...this.#listItems(why));
      this.#list.scrollTop = this.#list.scrollHeight;
    }
    const frame = "frame" in finding ? finding.frame : undefined;
    const isThere = frame === steps?.frame;
    for (const button of this.#list.querySelectorAll("button")) {
      button.ariaCurrent = String(isThere && button.value === String(step?.number));
    }
    this.#go.hidden = frame === undefined || isThere;
    setTextIfNew(this.#go, label("Go to frame {frame}", { frame: frame ?? 0 }));
    this.#earlier.hidden = !frame;
    const isLine = subject.kind === "line";
    setTextIfNew(this.#earlier, isLine ? label("The time before") : label("The change before"));
    this.#back.hidden = cameFrom === undefined || cameFrom === steps?.frame;
    setTextIfNew(this.#back, label("Back to frame {frame}", { frame: cameFrom ?? 0 }));
  }

  #visit() {
    const finding = this.#inside.why?.finding;
    if (finding?.kind === "ran") this.#inside.visit(finding.frame, finding.step);
    if (finding?.kind === "changed")
      this.#inside.visit(finding.frame, finding.changes.at(-1)?.step);
  }

  /** @param {Why} why */
  #listItems({ finding }) {
    if (finding.kind === "changed") {
      return finding.changes.map((change) => this.#itemOfChange(finding.frame, change));
    }
    if (finding.kind !== "never" || !finding.start) return [];
    const { start } = finding;
    return [
      insideElement(
        "li",
        "",
        this.#lineButton(start, () => this.#inside.reveal(start)),
      ),
    ];
  }

  /**
   * @param {number} frame
   * @param {ValueChange} change
   */
  #itemOfChange(frame, change) {
    const button = this.#lineButton(change, () => this.#inside.visit(frame, change.step));
    button.value = String(change.step);
    const note = { ...noteOfChange(change.before, change.after), name: change.part };
    button.append(elementOfNote(note, true));
    return insideElement("li", "", button);
  }

  /**
   * @param {SourceLine} where
   * @param {() => void} act
   */
  #lineButton({ file, line }, act) {
    const { sources } = this.#inside;
    const hasOneFile = Object.keys(sources).length === 1;
    const number = this.#inside.numberOnShow({ file, line });
    const place = hasOneFile
      ? label("line {line}", { line: number })
      : label("{file}, line {line}", { file: file.split("/").at(-1) ?? "", line: number });
    const code = sources[file]?.split("\n")[line - 1]?.trim() ?? "";
    const button = insideButton("", act);
    button.className = "inside-change";
    button.append(insideElement("span", "inside-place", place), insideCode("inside-source", code));
    return button;
  }
}

/** @param {Subject} subject */
function nameOfSubject(subject) {
  if (subject.kind === "line") return "";
  return subject.kind === "value" ? nameOfPath(subject.path) : subject.name;
}

/**
 * @param {Why} why The value's name stands in it as code.
 * @param {Inside} inside
 */
function sentenceWithName(why, inside) {
  const { subject } = why;
  if (subject.kind === "line") return [sentenceAboutLine(why, inside.numberOnShow(subject))];
  const sentences = [sentenceAboutValue(why, inside.failingFrame)];
  if (why.upTo + 1 === inside.failingFrame && why.finding.kind !== "waiting") {
    sentences.unshift(
      message("This is from before frame {frame}, which fails.", { frame: why.upTo + 1 }),
    );
  }
  // With no name given, the blank stays in the sentence.
  const [start = "", ...rest] = sentences.join(" ").split("{name}");
  return [start, ...rest.flatMap((text) => [insideCode("", nameOfSubject(subject)), text])];
}

/**
 * @param {Why} why
 * @param {number} line
 */
function sentenceAboutLine({ finding, upTo }, line) {
  switch (finding.kind) {
    case "waiting":
      return message("The page is looking for the last run of line {line}.", { line });
    case "ran":
      if (finding.frame === 0)
        return message("Line {line} last ran in frame 0, when the game started.", { line });
      return message("Line {line} last ran in frame {frame}.", { line, frame: finding.frame });
    case "never":
      return message("Line {line} has never run, from the start up to frame {frame}.", {
        line,
        frame: upTo,
      });
    case "unprobed":
      return message("This page cannot look inside line {line}, so it may have run.", { line });
    case "no-step":
      return message(
        "Line {line} does nothing by itself in a frame. Try a line that tests or changes something.",
        {
          line,
        },
      );
    default:
      return message("This page could not find the answer.");
  }
}

/**
 * @param {Why} why
 * @param {number | undefined} failingFrame
 */
function sentenceAboutValue({ finding, upTo }, failingFrame) {
  switch (finding.kind) {
    case "waiting":
      return message("The page is looking for the last change of {name}.");
    case "changed":
      if (finding.frame === 0 && upTo > 0) {
        return message(
          "No frame up to {frame} has changed {name}. It was set when the game started.",
          { frame: upTo },
        );
      }
      if (finding.frame === failingFrame && finding.changes.length < MOST_CHANGES_LISTED) {
        return counted(
          "{name} changed {count} time in frame {frame}, before the panic:",
          "{name} changed {count} times in frame {frame}, before the panic:",
          { frame: finding.frame, count: finding.changes.length },
        );
      }
      return sentenceAboutChanges(finding.frame, finding.changes.length);
    case "never": {
      const never = message("{name} has never changed, from the start up to frame {frame}.", {
        frame: upTo,
      });
      return finding.start ? `${never} ${message("This line gave it its value:")}` : never;
    }
    case "missing":
      return message("There is no {name} in frame {frame}.", { frame: upTo });
    default:
      return message("This page could not find the answer.");
  }
}

/**
 * @param {number} frame
 * @param {number} count
 */
function sentenceAboutChanges(frame, count) {
  if (count === 0) {
    return message("{name} last changed in frame {frame}. No single line was found for it.", {
      frame,
    });
  }
  if (count >= MOST_CHANGES_LISTED) {
    return message("{name} changed many times in frame {frame}. These are the last {count}:", {
      frame,
      count,
    });
  }
  if (count === 1) return message("{name} last changed in frame {frame}:", { frame });
  return counted(
    "{name} changed {count} time in frame {frame}:",
    "{name} changed {count} times in frame {frame}:",
    { frame, count },
  );
}
