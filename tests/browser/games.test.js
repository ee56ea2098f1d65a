// The games' pages and the book. One browser serves them all, since it is slow to start.

import { after } from "node:test";
import { embedding } from "./embedding.js";
import { friends } from "./friends.js";
import { gameKeys } from "./game-keys.js";
import { gameLanguages } from "./game-languages.js";
import { lessons } from "./lessons.js";
import { playing } from "./playing.js";
import { launch } from "./rig.js";
import { sameness } from "./sameness.js";
import { savesOnSite } from "./saves.js";
import { sharing } from "./sharing.js";
import { site } from "./site.js";

const browser = await launch();
after(() => browser.close());
for (const tests of [
  sharing,
  friends,
  site,
  playing,
  embedding,
  lessons,
  gameKeys,
  gameLanguages,
  savesOnSite,
  sameness,
])
  tests(browser);
