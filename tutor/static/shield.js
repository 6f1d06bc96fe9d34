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
    // A busy page gets to a tap late, when the cover may be gone. What counts is when the finger came down.
    root.addEventListener("pointerdown", (event) => (this.isHit = this.covered(event)), { capture: true });
    root.addEventListener("click", (event) => event.detail && this.isHit && event.stopPropagation(), { capture: true });
  }

  covered({ clientX, clientY, timeStamp }) {
    if (!this.box || timeStamp > this.until) return false;
    const corner = this.root.getBoundingClientRect();
    const [x, y] = [clientX - corner.x, clientY - corner.y];
    return x >= this.box.left && x <= this.box.right && y >= this.box.top && y <= this.box.bottom;
  }

  /** Over this button, which has just been tapped or is about to vanish. */
  raise(button) {
    const { x, y, width, height } = boxIn(this.root, button);
    const box = (this.box = new DOMRect(x - SLIP, y - SLIP, width + 2 * SLIP, height + 2 * SLIP));
    this.cover.style.cssText = `translate:${box.x}px ${box.y}px;width:${box.width}px;height:${box.height}px`;
    this.keepUp(SECOND_TAP);
  }

  /** A key leaves no place to shield. */
  lower() {
    this.cover.remove();
    this.box = null;
  }

  /** The tap has brought a new screen. */
  answered() {
    if (this.box) this.keepUp(Math.max(this.until - performance.now(), LEAST_SHIELDED));
  }

  keepUp(milliseconds) {
    this.until = performance.now() + milliseconds;
    this.overlay.append(this.cover);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.cover.remove(), Math.ceil(milliseconds));
  }
}
