// The server adds this to each page of the book that changes while the solutions are hidden.

import { watchSolutions } from "./solutions.js";

const isHidden = document.querySelector('meta[name="solutions"][content="hidden"]') !== null;

watchSolutions(isHidden ? "hidden" : "shown", () => {
  // The new page may be slow to come.
  for (const fold of document.querySelectorAll("details.answer")) fold.remove();
  location.reload();
});
