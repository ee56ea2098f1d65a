// Where the game is shown. Its sizes are in the screen's own pixels, so that it stays sharp.

/** @import { Picture } from "../types" */
import { elementById } from "./page.js";

export class Display {
  element = elementById("game-area", HTMLElement);
  size = [1, 1];
  #canvas = elementById("picture", HTMLCanvasElement);
  #context = this.#canvas.getContext("2d", { alpha: false });
  #style = "";

  /** @param {(event: string) => void} send */
  constructor(send) {
    const measure = () => {
      const { width, height } = this.element.getBoundingClientRect();
      this.size = [width, height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
      send("redraw");
    };
    measure();
    new ResizeObserver(measure).observe(this.element);
    // A move to a sharper screen changes no size that the observer sees.
    addEventListener("resize", measure);
  }

  /** @param {Picture} picture */
  show({ pixels, width, place, hardEdges }) {
    const image = new ImageData(new Uint8ClampedArray(pixels), width);
    if (this.#canvas.width !== width || this.#canvas.height !== image.height) {
      this.#canvas.width = width;
      this.#canvas.height = image.height;
    }
    this.#context?.putImageData(image, 0, 0);
    const [left, top, cssWidth, cssHeight] = place.map((length) => length / devicePixelRatio);
    const isEnlarged = (place[2] ?? 0) >= width;
    const edges = hardEdges && isEnlarged ? "pixelated" : "auto";
    const style = `left:${left}px;top:${top}px;width:${cssWidth}px;height:${cssHeight}px;image-rendering:${edges}`;
    if (style !== this.#style) this.#canvas.style.cssText = style;
    this.#style = style;
  }
}

export function toggleFullscreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  // If the browser refuses, the game goes on as it was.
  change?.catch(() => {});
}
