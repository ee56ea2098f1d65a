// Mends pasted or dropped code, in which a word processor or a web page has changed characters.

/** @import { Transaction } from "@codemirror/state" */
/** @import { Odd } from "./odd-characters.js" */
/** @import { Workspace } from "./workspace.js" */
import { isolateHistory, undo } from "@codemirror/commands";
import { StateEffect, StateField } from "@codemirror/state";
import { EditorView, showPanel } from "@codemirror/view";
import { counted, label, translated } from "../common/words.js";
import { make } from "./dom.js";
import { oddCharacters, tableOf } from "./odd-characters.js";

/** How many kinds of character the note names. */
const MOST_NAMES = 4;

const TABLE = tableOf(await (await fetch("/class/characters.json")).json());

/** @type {import("@codemirror/state").StateEffectType<string>} */
const showNote = StateEffect.define();

/** The note goes at the next change, since Undo would then take that back instead. */
const note = StateField.define({
  create: () => "",
  update(words, { effects, docChanged }) {
    return effects.find((effect) => effect.is(showNote))?.value ?? (docChanged ? "" : words);
  },
  provide: (field) => showPanel.from(field, (words) => (words ? panel(words) : null)),
});

const listener = EditorView.updateListener.of(({ transactions, view, state }) => {
  const paste = transactions.at(-1);
  if (!paste?.isUserEvent("input.paste") && !paste?.isUserEvent("input.drop")) return;
  // The other listeners must hear of the paste before they hear of its mending.
  queueMicrotask(() => {
    if (view.state.doc === state.doc) mend(view, paste);
  });
});

/** @param {Workspace} workspace Its editor must have no files yet. */
export function setUpPasting({ current }) {
  current.editor.extensionsForRust.push(note, listener);
}

/**
 * It is a step of its own, so that one Undo gives the text as it was pasted.
 * @param {EditorView} view
 * @param {Transaction} paste
 */
function mend(view, paste) {
  const changes = oddCharactersOf(paste);
  if (changes.length === 0) return;
  const words = wordsFor(changes);
  view.dispatch({
    changes,
    effects: [showNote.of(words), EditorView.announce.of(words)],
    annotations: isolateHistory.of("full"),
    scrollIntoView: true,
  });
}

/** @param {Transaction} paste The whole file is read, since the paste may land in a string. */
function oddCharactersOf(paste) {
  /** @type {{from: number, to: number}[]} */
  const pasted = [];
  paste.changes.iterChangedRanges((_fromBefore, _toBefore, from, to) => pasted.push({ from, to }));
  const isPasted = (/** @type {Odd} */ odd) =>
    pasted.some(({ from, to }) => from <= odd.from && odd.to <= to);

  const all = oddCharacters(paste.newDoc.toString(), TABLE);
  // A name that the rest of the file spells in the same way works as it is.
  const ownNames = new Set(all.filter((odd) => !isPasted(odd)).map((odd) => odd.word));
  return all.filter((odd) => isPasted(odd) && !(odd.word && ownNames.has(odd.word)));
}

/** @param {Odd[]} changes */
function wordsFor(changes) {
  const names = [...new Set(changes.map((odd) => translated(odd.name)))];
  if (names.length > MOST_NAMES) names.splice(MOST_NAMES, names.length, "…");
  return counted(
    "The page fixed {count} pasted character that is wrong in Rust ({names}).",
    "The page fixed {count} pasted characters that are wrong in Rust ({names}).",
    { count: changes.length, names: names.join(", ") },
  );
}

/** @param {string} words */
function panel(words) {
  return (/** @type {EditorView} */ view) => {
    const button = make("button", { title: "Ctrl+Z" }, label("Undo"));
    button.onclick = () => {
      undo(view);
      view.focus();
    };
    const dom = make("div", { className: "paste-note note", translate: true });
    dom.append(make("span", {}, words), button);
    return { dom };
  };
}
