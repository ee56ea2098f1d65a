// The pupil's page.

import { setUpTaskButtons } from "./actions.js";
import { setUpAlone } from "./alone.js";
import { enterAlone } from "./alone-key.js";
import { setUpButtons } from "./buttons.js";
import { copyWithoutMarks } from "./copying.js";
import { element } from "./dom.js";
import { ignoreSecondClicks } from "./double-clicks.js";
import { setUpFlags } from "./flags.js";
import { setUpFlagsDialog } from "./flags-dialog.js";
import { setUpInsideFrame } from "./inside-frame.js";
import { join } from "./join.js";
import { enterLanguage, setUpLanguageMenu, setUpLanguageOfForm } from "./language-menu.js";
import { setUpLessonPane } from "./lesson-pane.js";
import { setUpMenu } from "./menu.js";
import { isAlone } from "./mode.js";
import { setUpMyWork } from "./my-work.js";
import { setUpPasting } from "./pasting.js";
import { setUpComments } from "./pupil-comments.js";
import { untilAnswered } from "./retrying.js";
import { setUpSaves } from "./saves.js";
import { setUpSaving } from "./saving.js";
import { setUpShaking } from "./shaking.js";
import { setUpShortcuts } from "./shortcuts.js";
import { setUpSplitters } from "./splitters.js";
import { setUpTesting } from "./testing.js";
import { setUpTextSize } from "./text-size.js";
import { setUpTidy } from "./tidy.js";
import { Workspace } from "./workspace.js";

ignoreSecondClicks();
copyWithoutMarks();
const { server, standing } = await (isAlone ? enterAlone() : join(setUpLanguageOfForm));
await enterLanguage(server, standing);
const course = await untilAnswered(() => server.call("course"));
element("workspace").hidden = false;
const workspace = new Workspace(server, standing, course);

setUpSplitters();
setUpTextSize(workspace);
setUpLanguageMenu(workspace);

setUpButtons(workspace);
setUpShortcuts(workspace);
setUpInsideFrame(workspace);

setUpTesting(workspace);
setUpShaking(workspace);
setUpFlags(workspace);
setUpFlagsDialog(workspace);

setUpMenu(workspace);
setUpLessonPane(workspace);
setUpSaves(workspace);
setUpTaskButtons(workspace);

if (isAlone) setUpAlone(workspace);
else setUpComments(workspace);
setUpSaving(workspace);

setUpMyWork(workspace);
setUpTidy(workspace);
setUpPasting(workspace);

workspace.begin();
