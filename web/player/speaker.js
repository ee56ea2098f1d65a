// Sound. A browser keeps it off until the first key or touch.

/** @import { Sound } from "../types" */

/** @typedef {{stop(): void}} Voice A sound that has been started. */

/** With more at once, the oldest gives way. */
const MOST_EFFECTS = 16;

export class Speaker {
  #context = new AudioContext();
  #master = new GainNode(this.#context);
  #effectsVolume = new GainNode(this.#context);
  #musicVolume = new GainNode(this.#context);
  /** @type {Map<number, Promise<AudioBuffer | undefined>>} */
  #clips = new Map();
  /** @type {Voice[]} */
  #effects = [];
  /** @type {Voice | undefined} */
  #music;
  #isAllowed = false;
  #isHushed = false;
  #tell;

  /** @param {(note: string) => void} tell */
  constructor(tell) {
    this.#tell = tell;
    this.#effectsVolume.connect(this.#master).connect(this.#context.destination);
    this.#musicVolume.connect(this.#master);
    for (const type of ["keydown", "pointerdown", "pointerup"]) {
      addEventListener(type, () => this.#allow(), { capture: true });
    }
    if (navigator.userActivation?.hasBeenActive) this.#allow();
  }

  /** @param {boolean} isMuted */
  mute(isMuted) {
    this.#master.gain.value = isMuted ? 0 : 1;
  }

  /** Forgets the last run. */
  reset() {
    this.obey({ does: "loop", sound: -1 });
    this.obey({ does: "volumes", sounds: 1, music: 1 });
    this.obey({ does: "hush", isHushed: false });
    this.#clips.clear();
  }

  /** @param {Sound} order */
  obey(order) {
    switch (order.does) {
      case "load":
        this.#clips.set(order.sound, this.#decode(order.bytes.buffer));
        break;
      case "play":
        if (!this.#isAllowed) break;
        this.#effects.push(this.#start(order.sound, this.#effectsVolume));
        if (this.#effects.length > MOST_EFFECTS) this.#effects.shift()?.stop();
        break;
      case "loop":
        this.#music?.stop();
        this.#music = order.sound < 0 ? undefined : this.#start(order.sound, this.#musicVolume);
        break;
      case "volumes":
        this.#effectsVolume.gain.value = Math.min(order.sounds, 1);
        this.#musicVolume.gain.value = Math.min(order.music, 1);
        break;
      case "hush":
        this.#isHushed = order.isHushed;
        if (order.isHushed) for (const effect of this.#effects.splice(0)) effect.stop();
        this.#follow();
    }
  }

  #allow() {
    this.#isAllowed = true;
    // Even in a pause: a phone allows sound only if it is first started by a touch.
    if (this.#context.state !== "running") this.#context.resume().then(() => this.#follow());
  }

  #follow() {
    if (this.#isHushed) this.#context.suspend();
    else if (this.#isAllowed) this.#context.resume();
  }

  /** @param {ArrayBuffer} file */
  async #decode(file) {
    try {
      return await this.#context.decodeAudioData(file);
    } catch {
      this.#tell("note: this browser cannot play one of the sounds. All play MP3 and plain WAV.");
      return undefined;
    }
  }

  /**
   * It is silent until its clip has been decoded.
   * @param {number} sound
   * @param {GainNode} volume
   */
  #start(sound, volume) {
    const source = new AudioBufferSourceNode(this.#context, { loop: volume === this.#musicVolume });
    const voice = {
      isStopped: false,
      stop() {
        this.isStopped = true;
        if (source.buffer) source.stop();
      },
    };
    this.#clips.get(sound)?.then((clip) => {
      if (!clip || voice.isStopped) return;
      source.buffer = clip;
      source.connect(volume);
      source.onended = () => {
        this.#effects = this.#effects.filter((other) => other !== voice);
      };
      source.start();
    });
    return voice;
  }
}
