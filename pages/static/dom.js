// Changing the page gently: nodes are kept, and what moves is seen to move.

const FLIGHT = 450;

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function element(name, className, attributes = {}) {
  const made = Object.assign(document.createElement(name), { className });
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  return made;
}

/** Make `old` look like `fresh` while keeping its nodes, and so the focus and the pictures. */
export function morph(old, fresh) {
  let kept = old.firstChild;
  for (let node = fresh.firstChild, following; node; node = following) {
    following = node.nextSibling;
    const next = kept?.nextSibling;
    if (!kept) old.append(node);
    else if (!isAlike(kept, node)) kept.replaceWith(node);
    else if (node.nodeType === Node.ELEMENT_NODE) {
      copyAttributes(node, kept);
      if (!node.hasAttribute("data-art")) morph(kept, node);
    }
    kept = next;
  }
  while (kept?.nextSibling) kept.nextSibling.remove();
  kept?.remove();
}

function isAlike(one, other) {
  if (one.nodeName !== other.nodeName) return false;
  if (one.nodeType !== Node.ELEMENT_NODE) return one.data === other.data;
  const share = (name) => one.getAttribute(name) === other.getAttribute(name);
  return share("data-act") && share("data-art") && share("data-field");
}

/** By their names, as `attributes` would make an object of each. */
function copyAttributes(from, to) {
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const name of from.getAttributeNames()) {
    const value = from.getAttribute(name);
    if (to.getAttribute(name) !== value) to.setAttribute(name, value);
  }
}

/** Where those spots are now from which something in `fresh` will come. */
export function originsOf(fresh, root) {
  const names = [...fresh.querySelectorAll("[data-from]")].map((mover) => mover.dataset.from);
  return new Map(names.map((name) => [name, spotIn(root, name)?.getBoundingClientRect()]));
}

/** Let whatever says where it came from fly in from there. Dogs hop. */
export function fly(root, origins) {
  // All are measured before any moves, so the page is laid out only once.
  const movers = [...root.querySelectorAll("[data-from]")].map((mover) => [mover, mover.getBoundingClientRect()]);
  for (const [mover, to] of movers) {
    const from = origins.get(mover.dataset.from);
    if (!from) continue;
    const x = from.x + from.width / 2 - to.x - to.width / 2;
    const y = from.y + from.height / 2 - to.y - to.height / 2;
    if (Math.hypot(x, y) < 1) continue;
    const lift = mover.dataset.tile ? to.height / 2 : 0;
    const path = [`${x}px ${y}px`, `${x / 2}px ${y / 2 - lift}px`, "0 0"];
    mover.animate({ translate: path, scale: [1, 1.2, 1] }, { duration: FLIGHT, easing: "ease-in-out" });
  }
}

export const spotIn = (root, name) => root.querySelector(`[data-spot="${CSS.escape(name)}"]`);

/** Where something is, measured from the corner of `root`. */
export function boxIn(root, node) {
  const [corner, { x, y, width, height }] = [root.getBoundingClientRect(), node.getBoundingClientRect()];
  return new DOMRect(x - corner.x, y - corner.y, width, height);
}

/** Scroll the map, and only the map, to where the child has got. */
export function bringIntoSight(root) {
  const [forest, stop] = [root.querySelector(".rh-forest"), root.querySelector(".rh-upcoming")];
  if (forest && stop) forest.scrollTop += boxIn(forest, stop).bottom - forest.clientHeight * 0.7;
}
