// The script of a shared page. It leaves out what only a frame needs, to keep the page small.

import { startPlayer } from "./start.js";

startPlayer();
