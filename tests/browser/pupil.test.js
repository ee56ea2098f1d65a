// The pupil's page. One browser serves all of its tests, since it is slow to start.

import { after } from "node:test";
import { alone } from "./alone.js";
import { firstLessons } from "./first-lessons.js";
import { gamePane } from "./game-pane.js";
import { insideModel } from "./inside-model.js";
import { insidePage } from "./inside-page.js";
import { layout } from "./layout.js";
import { ownFiles } from "./own-files.js";
import { pageWords } from "./page-words.js";
import { pasting } from "./pasting.js";
import { launch } from "./rig.js";
import { runningTips } from "./running-tips.js";
import { savesInClass } from "./saves.js";
import { saving } from "./saving.js";
import { tools } from "./tools.js";

const browser = await launch();
after(() => browser.close());
const ALL = [
  layout,
  gamePane,
  runningTips,
  insidePage,
  insideModel,
  tools,
  ownFiles,
  alone,
  savesInClass,
  saving,
  pageWords,
  pasting,
  firstLessons,
];
for (const tests of ALL) tests(browser);
