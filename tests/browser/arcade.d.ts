import type { Arcade } from "../../web/types";

declare global {
  var arcade: Arcade;
}
