// A served class. One browser serves all of its tests, since it is slow to start.

import { after } from "node:test";
import { boardAccess } from "./board-access.js";
import { boardState } from "./board-state.js";
import { guarding } from "./guarding.js";
import { languages } from "./languages.js";
import { marks } from "./marks.js";
import { ownExercises } from "./own-exercises.js";
import { release } from "./release.js";
import { reviewing } from "./reviewing.js";
import { launch } from "./rig.js";
import { roll } from "./roll.js";
import { seats } from "./seats.js";
import { serving } from "./serving.js";

const browser = await launch();
after(() => browser.close());
const ALL = [
  serving,
  reviewing,
  guarding,
  release,
  ownExercises,
  boardState,
  boardAccess,
  marks,
  roll,
  seats,
  languages,
];
for (const tests of ALL) tests(browser);
