// The browser's Back taps the screen's own way back. A screen that has none, such as a vote, stays where it is.
// Only a page that is all ours has this, so a notebook's history is left alone.
//
// | A screen's markup               | Back                                                  |
// |---------------------------------|-------------------------------------------------------|
// | the action `back`, `data-back`  | taps that button                                      |
// | `data-before="action"`          | taps that one, and the next Back may leave the page   |
// | `data-first`                    | leaves the page, unless the child came here from us   |

// Entries of ours in the history. Browsers skip those that were added without a tap, so we return to them instead of
// adding new ones. The spare ones catch a Back that comes before we have returned.
const ENTRIES = 3;

const entryNow = () => history.state?.robinHound ?? 0;

export function followBack(app) {
  if (window !== window.top) return; // the history is that of the page around us
  let entry = entryNow();
  let isAtTheStart = false;

  function addEntries() {
    isAtTheStart = false;
    while (entryNow() < ENTRIES) history.pushState({ robinHound: entryNow() + 1 }, "");
    entry = ENTRIES;
  }

  /** False if there is nothing of ours to go back to. */
  function goBack() {
    const find = (selector) => app.querySelector(selector);
    const way = find(".rh-behind-menu") ?? find('[data-act="back"]') ?? find("[data-back]");
    if (find("[data-first]") && (isAtTheStart || !way)) return false;
    const before = !way && find("[data-before]")?.dataset.before;
    (before ? find(`[data-act="${before}"]`) : way)?.click();
    isAtTheStart ||= Boolean(before);
    return true;
  }

  for (const kind of ["click", "pointerup"]) app.addEventListener(kind, ({ isTrusted }) => isTrusted && addEntries(), true);
  addEventListener("pageshow", () => (entry = entryNow()));
  addEventListener("popstate", () => {
    const isBack = entryNow() < entry;
    entry = entryNow();
    if (isBack && !goBack()) history.go(-entry - 1);
    else if (entry < ENTRIES) history.go(ENTRIES - entry);
  });
}
