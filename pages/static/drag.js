// Carrying a card. Its `data-drops` says what putting it on each spot means.

import { spotIn } from "./dom.js";

const SHORTEST_DRAG = 12; // pixels; a small child's tap wobbles

export const dropsOf = (card) => Object.entries(JSON.parse(card.dataset.drops));

/** `onDrop` gets the action and the spot. For a card that is let go elsewhere it gets what a tap on the card means. */
export function allowDragging(root, shield, onDrop) {
  let endedAt = -Infinity;

  function carry(card, start) {
    const ending = new AbortController();
    const spots = dropsOf(card).map(([name, action]) => ({ spot: spotIn(root, name), action }));
    let isCarried = false;

    function under({ clientX, clientY }) {
      const hit = document.elementsFromPoint(clientX, clientY).map((each) => each.closest("[data-spot]"));
      const names = hit.map((spot) => spot?.dataset.forSpot ?? spot?.dataset.spot);
      return names.map((name) => spots.find(({ spot }) => spot.dataset.spot === name)).find(Boolean);
    }

    function move(event) {
      const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
      isCarried ||= Math.hypot(x, y) > SHORTEST_DRAG;
      if (!isCarried) return;
      card.classList.add("rh-carried");
      card.style.translate = `${x}px ${y}px`;
      const target = under(event);
      for (const each of spots) {
        each.spot.classList.add("rh-is-open-to-drop");
        each.spot.classList.toggle("rh-is-under-card", each === target);
      }
    }

    function end(event) {
      ending.abort();
      if (!isCarried) return;
      endedAt = event.timeStamp;
      const target = event.type === "pointerup" && !shield.isStray && under(event);
      for (const { spot } of spots) spot.classList.remove("rh-is-open-to-drop", "rh-is-under-card");
      // The card stays where it was put until the answer is drawn, and flies on from there.
      if (target) return onDrop(target.action, target.spot);
      card.classList.remove("rh-carried");
      card.style.translate = "";
      if (shield.isStray) return;
      const action = card.querySelector("[data-act]").dataset.act;
      if (action.startsWith("pick:")) onDrop(action, null);
    }

    for (const [type, handle] of Object.entries({ pointermove: move, pointerup: end, pointercancel: end })) {
      addEventListener(type, (event) => event.pointerId === start.pointerId && handle(event), { signal: ending.signal });
    }
  }

  root.addEventListener("pointerdown", (event) => {
    const card = event.target.closest("[data-drops]");
    if (card && event.isPrimary && !event.button && !card.closest("[aria-busy]")) carry(card, event);
  });
  // A mouse clicks when it lets go.
  root.addEventListener("click", (event) => event.timeStamp - endedAt < 50 && event.stopPropagation(), { capture: true });
}
