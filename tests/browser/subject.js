// Lays subject.rs out as a learner's game, with files of each kind.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, share, write } from "./rig.js";

const FILES = {
  "src/bin/subject.rs": "tests/browser/subject.rs",
  "assets/art/hero.png": "assets/pictures/knight.png",
  "assets/photo.jpg": "tests/media/quarters.jpg",
  "assets/scan.tif": "tests/media/quarters.tif",
};
const DRAWING = "<svg viewBox='0 0 60 40'><circle cx='30' cy='20' r='18' fill='#c03'/></svg>";

export const SUBJECT = readFileSync(join(ROOT, FILES["src/bin/subject.rs"]), "utf8");

for (const [name, origin] of Object.entries(FILES)) {
  write(`work/${name}`, readFileSync(join(ROOT, origin)));
}
write("work/assets/drawing.svg", DRAWING);
write("work/assets/level.txt", "trophy\n");

export const shareSubject = () => share("subject");
