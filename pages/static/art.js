// The pictures that have arrived. Each comes once, and serves every table on the page.

import { page } from "./page.js";

/** `fonts` is `sent_fonts` of pages/typefaces.py. */
export const fontsIn = (markup, fonts) => Object.keys(fonts).filter((name) => new RegExp(fonts[name].needed_for).test(markup));

export const namesIn = (markup) => [...markup.matchAll(/data-art="(\w+)"/g)].map((match) => match[1]);

export function store(name, content, font) {
  if (page.art.has(name)) return;
  page.art.set(name, { content, parts: content.startsWith("data:") ? [] : namesIn(content) });
  if (!font) return;
  const { family, codes } = font;
  document.fonts.add(new FontFace(family, `url(${content})`, { weight: "200 1000", unicodeRange: codes }));
}

/** Those of these pictures, and of the pictures in them, that have not arrived. */
export function lacking(names) {
  return [...new Set(names.flatMap((name) => (page.art.has(name) ? lacking(page.art.get(name).parts) : name)))];
}

export function fillImages(root) {
  for (const image of root.querySelectorAll("img[data-art]:not([src])")) {
    const art = page.art.get(image.dataset.art);
    if (art) image.src = art.content;
  }
}

/** Fills one table's slots. A picture that has left it is put back when it returns, as reading SVG anew is slow. */
export class Pictures {
  constructor(root) {
    this.root = root;
    this.made = new Map(); // by name, as many as have been shown at once
  }

  /** Those whose pictures have arrived. */
  fill() {
    for (const slot of this.root.querySelectorAll("span[data-art]:empty")) {
      if (page.art.has(slot.dataset.art)) this.fillSlot(slot, slot.dataset.art);
    }
    for (const image of this.root.querySelectorAll("image[data-art]:not([href])")) {
      const art = page.art.get(image.dataset.art);
      if (art) image.setAttribute("href", art.content);
    }
    fillImages(this.root);
  }

  fillSlot(slot, name) {
    const made = this.made.get(name) ?? [];
    const spare = made.find((picture) => !this.root.contains(picture));
    if (spare) return slot.append(spare);
    slot.innerHTML = page.art.get(name).content;
    this.made.set(name, [...made, slot.firstChild]);
  }
}
