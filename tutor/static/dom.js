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
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, index) => {
    const kept = old.childNodes[index];
    if (!kept) return old.append(node);
    if (kept.nodeName !== node.nodeName || kept.dataset?.act !== node.dataset?.act) return kept.replaceWith(node);
    if (node.nodeType === Node.TEXT_NODE) return kept.data === node.data || kept.replaceWith(node);
    if (kept.dataset.art !== node.dataset.art) return kept.replaceWith(node);
    for (const { name } of [...kept.attributes]) if (!node.hasAttribute(name)) kept.removeAttribute(name);
    for (const { name, value } of node.attributes) if (kept.getAttribute(name) !== value) kept.setAttribute(name, value);
    if (!node.dataset.art) morph(kept, node);
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

/** Let whatever says where it came from fly in from there. Dogs hop. */
export function fly(root, before) {
  for (const mover of root.querySelectorAll("[data-from]")) {
    const from = before.get(mover.dataset.from);
    const to = mover.getBoundingClientRect();
    if (!from) continue;
    const x = from.x + from.width / 2 - to.x - to.width / 2;
    const y = from.y + from.height / 2 - to.y - to.height / 2;
    if (Math.hypot(x, y) < 1) continue;
    const lift = mover.dataset.tile ? to.height / 2 : 0;
    const path = [`${x}px ${y}px`, `${x / 2}px ${y / 2 - lift}px`, "0 0"];
    mover.animate({ translate: path, scale: [1, 1.2, 1] }, { duration: FLIGHT, easing: "ease-in-out" });
  }
}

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
