// One process and one browser for every test, since starting either takes longer than most tests.

import { after } from "node:test";
import { embedding } from "./embedding.js";
import { guarding } from "./guarding.js";
import { lessons } from "./lessons.js";
import { playing } from "./playing.js";
import { release } from "./release.js";
import { launch } from "./rig.js";
import { roll } from "./roll.js";
import { sameness } from "./sameness.js";
import { seats } from "./seats.js";
import { serving } from "./serving.js";
import { sharing } from "./sharing.js";

const browser = await launch();
after(() => browser.close());
for (const tests of [sharing, playing, embedding, lessons, sameness, serving, guarding, release])
  tests(browser);
for (const tests of [roll, seats]) tests(browser);
