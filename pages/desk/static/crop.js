// A frame on a picture (`crop_field` in fields.py), moved and resized by pointer or keys. Its edges are per cents.

const KEY_STEP = 2;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const within = (value, least, most) => Math.min(most, Math.max(least, value));

/** `grip` names the edges that move, such as "lt". */
function shifted([left, top, right, bottom], grip, x, y, least) {
  if (grip === "ltrb") {
    [x, y] = [within(x, -left, 100 - right), within(y, -top, 100 - bottom)];
    return [left + x, top + y, right + x, bottom + y];
  }
  return [
    grip.includes("l") ? within(left + x, 0, right - least) : left,
    grip.includes("t") ? within(top + y, 0, bottom - least) : top,
    grip.includes("r") ? within(right + x, left + least, 100) : right,
    grip.includes("b") ? within(bottom + y, top + least, 100) : bottom,
  ];
}

export class Cropper {
  constructor(content, listen, tap) {
    Object.assign(this, { content, tap });
    listen(content, "pointerdown", (event) => this.grabbed(event));
    listen(content, "pointermove", (event) => this.dragged(event));
    listen(content, "keydown", (event) => this.keyed(event));
    for (const name of ["pointerup", "pointercancel", "keyup", "focusout"]) listen(content, name, (event) => this.letGo(event));
  }

  edgesOf(field) {
    return this.moved?.action === field.dataset.crop ? this.moved.edges : field.dataset.edges.split(",").map(Number);
  }

  grabbed(event) {
    const grip = event.target.closest("[data-grip]");
    if (!grip || this.drag || event.button) return;
    const field = grip.closest("[data-crop]");
    grip.setPointerCapture(event.pointerId);
    this.drag = { grip, start: event, edges: this.edgesOf(field), size: field.getBoundingClientRect() };
  }

  dragged({ pointerId, pageX, pageY }) {
    if (this.drag?.start.pointerId !== pointerId) return;
    const { grip, start, edges, size } = this.drag;
    this.move(grip, edges, (100 * (pageX - start.pageX)) / size.width, (100 * (pageY - start.pageY)) / size.height);
  }

  keyed(event) {
    const { target, key } = event;
    if (!target.dataset.grip || !(key in ARROWS)) return;
    event.preventDefault();
    this.move(target, this.edgesOf(target.closest("[data-crop]")), ...ARROWS[key].map((way) => way * KEY_STEP));
  }

  move(grip, edges, x, y) {
    const { crop, least } = grip.closest("[data-crop]").dataset;
    this.moved = { action: crop, edges: shifted(edges, grip.dataset.grip, x, y, Number(least)), isSent: false };
    this.paint(true);
  }

  letGo({ type }) {
    if (this.drag && !type.startsWith("pointer")) return;
    this.drag = null;
    if (!this.moved || this.moved.isSent) return;
    this.moved.isSent = true;
    this.tap(`${this.moved.action}:${this.moved.edges.map((edge) => edge.toFixed(2))}`);
  }

  /** The frame stays where the hand left it until Python has answered. */
  paint(isWaiting) {
    if (!isWaiting && this.moved?.isSent) this.moved = null;
    for (const field of this.content.querySelectorAll("[data-crop]")) {
      this.edgesOf(field).forEach((edge, side) => field.style.setProperty(`--${"ltrb"[side]}`, `${edge}%`));
    }
  }
}
