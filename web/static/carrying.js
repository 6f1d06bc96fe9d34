// The browser's part in saving the stars to a file and loading them.

import { fromBase64 } from "./parts.js";
import { askToKeep } from "./storage.js";

/** `onFile` gets the bytes of a chosen file: one more than Python takes at most, and none if it cannot be read. */
export function allowCarrying(el, onFile) {
  el.addEventListener("click", ({ target }) => {
    const link = target.closest("a[data-content]");
    if (!link) return;
    URL.revokeObjectURL(link.href);
    link.href = URL.createObjectURL(new Blob([fromBase64(link.dataset.content)], { type: "application/octet-stream" }));
    askToKeep();
  });
  el.addEventListener("change", async ({ target }) => {
    const file = target.files?.[0];
    if (!file) return;
    const start = file.slice(0, Number(target.dataset.mostBytes) + 1);
    const bytes = await start.arrayBuffer().catch(() => []);
    target.value = ""; // or the same file could not be chosen again
    onFile(new Uint8Array(bytes));
    askToKeep();
  });
}
