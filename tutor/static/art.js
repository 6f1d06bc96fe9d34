// The pictures that have arrived. Each comes once, and serves every table on the page.

import { page } from "./page.js";

const FAMILIES = new Map([["font", "Robin Hound"], ["second-font", "Robin Hound Second"]]);

export const fontsIn = (markup) => (markup.includes("rh-second-font") ? ["font", "second-font"] : ["font"]);

export const namesIn = (markup) => [...markup.matchAll(/data-art="(\w+)"/g)].map((match) => match[1]);

export function store(name, content) {
  if (page.art.has(name)) return;
  page.art.set(name, { content, parts: content.startsWith("data:") ? [] : namesIn(content) });
  const family = FAMILIES.get(name);
  if (family) document.fonts.add(new FontFace(family, `url(${content})`, { weight: "200 1000" }));
}

/** Those of these pictures, and of the pictures in them, that have not arrived. */
export function lacking(names) {
  return [...new Set(names.flatMap((name) => (page.art.has(name) ? lacking(page.art.get(name).parts) : name)))];
}

/** Fill the slots whose pictures have arrived. */
export function fill(root) {
  for (const slot of root.querySelectorAll("span[data-art]:empty, image[data-art]:not([href])")) {
    const art = page.art.get(slot.dataset.art);
    if (!art) continue;
    if (slot.localName === "image") slot.setAttribute("href", art.content);
    else {
      slot.innerHTML = art.content;
      fill(slot);
    }
  }
}
