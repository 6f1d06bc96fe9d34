// Which keys step. A presenter's remote sends Page Down and Page Up, or arrows.

const PAGES = { PageDown: 1, PageUp: -1 };
const SIDEWAYS = { ArrowRight: 1, ArrowLeft: -1 };
const UPRIGHT = { ArrowDown: 1, ArrowUp: -1 }; // in a window, these move JupyterLab's own cursor
const OF_A_CHILD = ["Tab", "Enter", " "];
const HAS_OWN_PAGES = "textarea, select, [contenteditable=true], [role=slider]";
const HAS_OWN_ARROWS = "input, .rh-desk";

export class Keys {
  /** A child who plays by keyboard keeps the arrows, until the next click or step. */
  childPlays = false;

  /** 1, -1, or nothing for a key that is not ours. */
  direction(event, isFullScreen) {
    const { key, target } = event;
    if (OF_A_CHILD.includes(key) && target.closest(".rh-stage")) this.childPlays = true;
    if (event.ctrlKey || event.altKey || event.metaKey || event.shiftKey || event.isComposing) return;
    if (target.closest(HAS_OWN_PAGES)) return;
    if (target.closest(HAS_OWN_ARROWS) || (this.childPlays && target.closest(".rh-stage"))) return PAGES[key];
    return PAGES[key] ?? SIDEWAYS[key] ?? (isFullScreen ? UPRIGHT[key] : undefined);
  }
}
