// One process and one browser for every test, since starting either takes longer than most tests.

import { after } from "node:test";
import { boardState } from "./board-state.js";
import { embedding } from "./embedding.js";
import { guarding } from "./guarding.js";
import { lessons } from "./lessons.js";
import { marks } from "./marks.js";
import { ownExercises } from "./own-exercises.js";
import { playing } from "./playing.js";
import { release } from "./release.js";
import { reviewing } from "./reviewing.js";
import { launch } from "./rig.js";
import { roll } from "./roll.js";
import { sameness } from "./sameness.js";
import { seats } from "./seats.js";
import { serving } from "./serving.js";
import { sharing } from "./sharing.js";

const browser = await launch();
after(() => browser.close());
for (const tests of [
  sharing,
  playing,
  embedding,
  lessons,
  sameness,
  serving,
  reviewing,
  guarding,
  release,
  ownExercises,
  boardState,
  marks,
  roll,
  seats,
])
  tests(browser);
