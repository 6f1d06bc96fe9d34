// A small child often taps twice. For a moment, the place of a tap takes no other, whatever appears there.

import { boxIn, element } from "./dom.js";

const SECOND_TAP = 750; // milliseconds
const LEAST_SHIELDED = 300; // milliseconds after a new screen, if that came late
const SLIP = 4; // pixels

export class Shield {
  constructor(root, overlay) {
    this.root = root;
    this.overlay = overlay;
    this.cover = element("div", "rh-shield");
  }

  /** Over this button, which has just been tapped or is about to vanish. */
  raise(button) {
    const { x, y, width, height } = boxIn(this.root, button);
    this.cover.style.cssText = `translate:${x - SLIP}px ${y - SLIP}px;width:${width + 2 * SLIP}px;height:${height + 2 * SLIP}px`;
    this.keepUp(SECOND_TAP);
  }

  /** A key leaves no place to shield. */
  lower() {
    this.cover.remove();
    this.cover.style.cssText = "";
  }

  /** The tap has been answered. */
  answered() {
    if (this.cover.style.cssText) this.keepUp(Math.max(this.until - performance.now(), LEAST_SHIELDED));
  }

  keepUp(milliseconds) {
    this.until = performance.now() + milliseconds;
    this.overlay.append(this.cover);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.cover.remove(), milliseconds);
  }
}
