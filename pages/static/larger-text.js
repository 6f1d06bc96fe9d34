// Larger text. A stage sizes its type by its own box, so the browser's zoom does little. The device remembers the choice.

const KEY = "robin-hound-larger-text";
let isLarger = false; // where storage is refused

export function hasLargerText() {
  try {
    return localStorage.getItem(KEY) !== null;
  } catch {
    return isLarger;
  }
}

export function toggleLargerText() {
  isLarger = !hasLargerText();
  try {
    if (isLarger) localStorage.setItem(KEY, "");
    else localStorage.removeItem(KEY);
  } catch {
    // It then lasts while this page is open.
  }
}
