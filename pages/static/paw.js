// Robin's paw shows the gesture. It treats all cards, places and answers alike, so it gives none away.

import { boxIn, calm, spotIn } from "./dom.js";
import { dropsOf } from "./drag.js";

// In milliseconds.
const DELAYS = { now: 700, later: 9000 };
const BETWEEN_SHOWS = 12000;
const TAP = 750;
const CARRYING = 1700;
const STILL = 3500;
const MOST_SHOWS = 3; // a class may be discussing the task

/** What there is to tap, and the places that a card may then be carried to. */
function gestureOn(screen) {
  const all = (selector) => [...screen.querySelectorAll(selector)];
  if (all(".rh-hinted").length) return { taps: all(".rh-hinted").sort((one) => (one.dataset.drops ? -1 : 1)) };
  if (all(".rh-choice").length) return { taps: all(".rh-choice") };
  const cards = all("[data-drops]");
  if (!cards.length) return { taps: [all(".rh-picture"), all(".rh-upcoming"), all("[data-focus]")].find((each) => each.length) ?? [] };
  const places = dropsOf(cards[0]).map(([name]) => spotIn(screen, name));
  return all(".rh-picked").length ? { taps: places } : { taps: cards, places };
}

export class Paw {
  constructor(root, content, overlay, signal) {
    Object.assign(this, { root, content, overlay, props: [], when: "never" });
    const sight = new IntersectionObserver(
      (changes) => {
        this.isInSight = changes.at(-1).intersectionRatio >= 0.5;
        this.expect(this.when);
      },
      { threshold: 0.5 },
    );
    sight.observe(root);
    signal?.addEventListener("abort", () => {
      sight.disconnect();
      this.expect("never");
    });
  }

  /** `when` is the scene's word: now, later or never. */
  expect(when, delay = DELAYS[when], shows = MOST_SHOWS) {
    this.when = when;
    this.withdraw();
    if (when === "never" || !this.isInSight || !shows) return;
    this.timer = setTimeout(() => {
      const milliseconds = this.show();
      this.timer = setTimeout(() => this.expect(when, BETWEEN_SHOWS, shows - 1), milliseconds);
    }, delay);
  }

  /** The child has touched something. If that was no button, they are shown the buttons. */
  interrupt(isLost) {
    if (this.when !== "never") this.expect("later", isLost ? 0 : DELAYS.later);
  }

  withdraw() {
    clearTimeout(this.timer);
    for (const prop of this.props.splice(0)) prop.remove();
  }

  prop(className) {
    const prop = this.content.querySelector(`.rh-props .${className}`).cloneNode(true);
    this.props.push(prop);
    this.overlay.append(prop);
    return prop;
  }

  /** Returns how long it takes. */
  show() {
    const { taps, places = [] } = gestureOn(this.content);
    if (!taps.length) return 0;
    const at = (...nodes) => {
      const boxes = nodes.map((node) => boxIn(this.root, node));
      const mean = (measure) => boxes.reduce((sum, box) => sum + measure(box), 0) / boxes.length;
      return `${mean((box) => box.x + box.width / 2)}px ${mean((box) => box.y + box.height * 0.65)}px`;
    };
    if (calm()) {
      for (const node of taps) this.prop("rh-paw").style.translate = at(node);
      return STILL;
    }
    const [blank, paw] = [this.prop("rh-blank"), this.prop("rh-paw")];
    let delay = 0;
    const then = (duration, pawSteps, blankSteps) => {
      paw.animate(pawSteps, { delay, duration, easing: "ease-in-out" });
      if (blankSteps) blank.animate(blankSteps, { delay, duration, easing: "ease-in-out" });
      delay += duration;
    };
    blank.style.opacity = paw.style.opacity = 0;
    const tour = taps.length > 1 ? taps : [...taps, ...taps, ...taps];
    tour.forEach((node, index) => {
      const [from, to] = [at(tour[Math.max(0, index - 1)]), at(node)];
      then(TAP, { translate: [from, to, to, to], scale: [1, 1, 0.78, 1], opacity: [1, 1] });
    });
    for (const place of places) {
      const translate = [at(...taps), at(...taps), at(place), at(place)];
      then(CARRYING, { translate, scale: [1, 0.8, 0.8, 1], opacity: [1, 1] }, { translate, opacity: [0, 1, 1, 0.4] });
    }
    // Back to the cards, or the last place would seem to be the one that it means.
    if (places.length) then(TAP * 1.5, { translate: [at(places.at(-1)), at(...taps), at(...taps)], opacity: [1, 1] });
    return delay;
  }
}
