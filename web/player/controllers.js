// Game controllers, as the keys that they stand for: the same as src/platform/sdl/controller.rs.

/** Up, down, left, right and the buttons, for each of two players. */
const PLAYER_KEYS = [
  ["up", "down", "left", "right", "space"],
  ["w", "s", "a", "d", "left-shift"],
];
/** Numbers of the standard layout. */
const [FACE_BUTTONS, START_BUTTON, FIRST_ARROW] = [[0, 1, 2, 3], 9, 12];
/** The gap between these keeps a trembling stick from pressing again and again. */
const [PRESS_TILT, RELEASE_TILT] = [0.55, 0.37];

export class Controllers {
  /** @type {Set<string>} */
  #held = new Set();

  /** The events since the last call. */
  poll() {
    const now = new Set(connectedPads().flatMap((pad) => this.#keysOf(pad)));
    const before = this.#held;
    this.#held = now;
    return [
      ...[...before].filter((key) => !now.has(key)).map((key) => `up ${key}`),
      ...[...now].filter((key) => !before.has(key)).map((key) => `down ${key}`),
    ];
  }

  /** @param {Gamepad} pad Its index stays the same when another is unplugged. */
  #keysOf({ index, buttons, axes: [x = 0, y = 0] }) {
    /** @param {number} button */
    const isDown = (button) => buttons[button]?.pressed;
    const tilts = [-y, y, -x, x];
    const keys = (PLAYER_KEYS[index % 2] ?? []).filter((key, place) => {
      const tilt = tilts[place];
      if (tilt === undefined) return FACE_BUTTONS.some(isDown);
      return (
        isDown(FIRST_ARROW + place) || tilt > (this.#held.has(key) ? RELEASE_TILT : PRESS_TILT)
      );
    });
    return isDown(START_BUTTON) ? [...keys, "enter"] : keys;
  }
}

function connectedPads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The page around this one has not allowed them.
    return [];
  }
}
