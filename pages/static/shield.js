// No screen takes a tap that was meant for the one before. Keys pass, as they go to a button and not to a place.
//
// - A small child often taps twice. For a moment the place of a tap takes no other, whatever appears there.
// - What appears by itself takes no tap until a child can have seen it.
// - If a child was drumming on the screen as it appeared, it takes none until the fingers have rested.
// - A finger that came down before it appeared never counts.

import { boxIn, element } from "./dom.js";

// In milliseconds.
const SECOND_TAP = 750;
const AFTER_AN_ANSWER = 300; // at least, for the place of the tap
const LATE = 750; // an answer that takes longer seems to come by itself
const TO_NOTICE = 750;
const REST = 1000;
const LONGEST_QUEUE = 5000; // an event that seems older goes by another clock, which must not make all taps stray

const SLIP = 4; // pixels

/** A box that takes no taps for a while. One that `outlastsTaps` stays for as long as they keep coming. */
class Cover {
  constructor(overlay, { x, y, width, height }, outlastsTaps) {
    this.overlay = overlay;
    this.outlastsTaps = outlastsTaps;
    this.box = new DOMRect(x - SLIP, y - SLIP, width + 2 * SLIP, height + 2 * SLIP);
    this.node = element("div", "rh-shield");
    this.node.style.cssText = `left:${this.box.x}px;top:${this.box.y}px;width:${this.box.width}px;height:${this.box.height}px`;
    this.until = 0;
  }

  keepUp(milliseconds) {
    const now = performance.now();
    this.until = Math.max(this.until, now + milliseconds);
    if (!this.node.isConnected) this.overlay.append(this.node);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.node.remove(), Math.ceil(this.until - now));
  }

  isUnder({ x, y }) {
    const { left, right, top, bottom } = this.box;
    return x >= left && x <= right && y >= top && y <= bottom;
  }
}

export class Shield {
  constructor(root, overlay) {
    this.root = root;
    this.overlay = overlay;
    this.covers = [];
    this.finger = null; // from when it comes down until its click
    this.lastTap = null; // its cover
    this.askedAt = this.changedAt = -Infinity;
    this.idleTapAt = -Infinity; // the last tap that did nothing
    root.addEventListener("pointerdown", (event) => this.pressed(event), { capture: true });
    root.addEventListener("click", (event) => this.clicked(event), { capture: true });
  }

  pressed(event) {
    const corner = this.root.getBoundingClientRect();
    const point = { x: event.clientX - corner.x, y: event.clientY - corner.y };
    const wereUp = this.covers.filter((cover) => cover.node.isConnected || wasQueued(event, cover.until));
    const hit = wereUp.filter((cover) => cover.isUnder(point));
    for (const cover of hit) if (cover.outlastsTaps) cover.keepUp(REST);
    const isStray = hit.length > 0 || wasQueued(event, this.changedAt);
    this.finger = { point, isStray, idleTapBefore: this.idleTapAt };
    this.idleTapAt = performance.now();
  }

  clicked(event) {
    if (!event.detail) return; // a key
    if (this.isStray) event.stopPropagation();
    else if (this.finger && event.target.closest("[data-act], [data-for-spot]")) this.idleTapAt = this.finger.idleTapBefore;
    this.finger = null;
  }

  /** Whether the finger on the screen means something that is no longer there. */
  get isStray() {
    return Boolean(this.finger?.isStray);
  }

  get isDrummedOn() {
    return performance.now() - this.idleTapAt < REST;
  }

  /** A tap on this place has been taken. */
  tapped(place, outlastsTaps) {
    this.lastTap = this.cover(place, SECOND_TAP, outlastsTaps);
  }

  expectAnswer() {
    this.askedAt = performance.now();
  }

  /** Another screen has just been drawn. */
  replaced() {
    this.changedAt = performance.now();
    if (this.finger) this.finger.isStray = true;
    if (this.changedAt - this.askedAt < LATE) this.lastTap?.keepUp(AFTER_AN_ANSWER);
    else this.surprise(this.root);
    this.askedAt = -Infinity;
    this.lastTap = null;
  }

  /** Carry out a change to the same screen. Buttons that stay where they were lose no tap. */
  redraw(change) {
    const before = new Set(this.buttons().map(({ key }) => key));
    change();
    const changed = this.buttons().filter(({ key }) => !before.has(key));
    for (const { node } of changed.filter(isInSight)) this.surprise(node);
  }

  buttons() {
    return [...this.root.querySelectorAll("[data-act], [data-for-spot]")].map((node) => {
      const box = node.getBoundingClientRect();
      const key = [node.dataset.act ?? node.dataset.forSpot, Math.round(box.x / SLIP), Math.round(box.y / SLIP)].join();
      return { node, box, key };
    });
  }

  surprise(node) {
    const { isDrummedOn } = this;
    const cover = this.cover(node, isDrummedOn ? REST : TO_NOTICE, isDrummedOn);
    if (this.finger && cover.isUnder(this.finger.point)) this.finger.isStray = true;
  }

  cover(node, milliseconds, outlastsTaps) {
    const cover = new Cover(this.overlay, boxIn(this.root, node), outlastsTaps);
    cover.keepUp(milliseconds);
    this.covers = [...this.covers.filter((each) => each.node.isConnected), cover];
    return cover;
  }
}

/** A busy page gets to a tap late. What counts is what was on the screen when the finger came down. */
function wasQueued({ timeStamp }, moment) {
  const now = performance.now();
  return timeStamp < moment && moment <= now && now - timeStamp < LONGEST_QUEUE;
}

/** One that is scrolled out of its list must not have other buttons covered. */
function isInSight({ node, box }) {
  return document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2).includes(node);
}
