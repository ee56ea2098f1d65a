// Our words in place of CodeMirror's own, so that they are translated. It puts a number where `$` is.

import { EditorState } from "@codemirror/state";
import { label } from "../common/words.js";

export const editorPhrases = EditorState.phrases.of({
  Find: label("Find"),
  next: label("Next"),
  previous: label("Previous"),
  all: label("Select all"),
  "match case": label("Match case"),
  regexp: label("Regexp"),
  "by word": label("Whole words"),
  Replace: label("Replace with"),
  replace: label("Replace"),
  "replace all": label("Replace all"),
  close: label("Close"),
  "Go to line": label("Go to line"),
  go: label("Go there"),
  "$ unchanged lines": label("{count} lines are the same", { count: "$" }),

  // Only a screen reader says these.
  Completions: label("Names that fit here"),
  "Selection deleted": label("Selection deleted"),
  "current match": label("Found"),
  "on line": label("on line"),
  "replaced match on line $": label("Replaced on line {line}", { line: "$" }),
  "replaced $ matches": label("Places replaced: {count}", { count: "$" }),
});
