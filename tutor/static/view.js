// What is on the screen: a scene's frames one after another, then the scene at rest. It holds no rule and no wording.

import { fill } from "./art.js";
import { calm, element, fit, fly, morph } from "./dom.js";
import { page } from "./page.js";
import { say, voiceFor } from "./voice.js";

export class View {
  /** `onAction` hears of each tap that is for Python. `signal` ends the view. */
  constructor(el, settings, onAction, signal) {
    this.settings = settings;
    this.onAction = onAction;
    this.root = element("div", "rh-stage", {
      lang: settings.lang,
      tabindex: "-1",
      "data-lm-suppress-shortcuts": "true", // or JupyterLab would take Enter for itself
    });
    this.content = element("div", "rh-content", { "aria-busy": "true" });
    this.content.innerHTML = settings.waiting;
    this.banner = element("div", "rh-banner", { role: "alert" });
    this.live = element("div", "rh-live", { "aria-live": "polite", role: "status" });
    this.root.append(this.banner, this.content, this.live);
    el.append(element("div", "rh-frame"));
    el.lastChild.append(this.root);

    this.root.addEventListener("click", (event) => this.clicked(event));
    this.root.addEventListener("keydown", (event) => this.keyed(event));
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", () => this.showVoice(), { signal });
    const resized = new ResizeObserver(() => fit(this.content));
    resized.observe(this.root);
    signal?.addEventListener("abort", () => {
      resized.disconnect();
      this.playing = null;
    });
  }

  clicked(event) {
    const action = event.target.closest("[data-act]")?.dataset.act;
    // The second click of a double one may land on the next scene, whose step is fresh.
    const repeated = event.detail > 1 && !action?.startsWith("picture");
    if (!action || repeated) return;
    if (action === "speak") return this.toggleVoice();
    if (action === "skip") return this.play(Infinity);
    if (action === "reload") return location.reload();
    const field = this.content.querySelector(`[data-for="${CSS.escape(action)}"]`);
    this.onAction(field ? `${action}:${field.value}` : action);
  }

  keyed(event) {
    if (event.key !== "Enter") return;
    const action = event.target.dataset.for;
    if (event.repeat) event.preventDefault();
    else if (action && !event.isComposing) this.onAction(`${action}:${event.target.value}`);
  }

  /** A sentence above the table, or none. */
  tell(words, offersReload) {
    if (words === this.told) return;
    this.told = words;
    this.banner.textContent = words;
    if (!offersReload) return;
    this.banner.append(element("button", "rh-tool", { "data-act": "reload" }));
    this.banner.lastChild.textContent = this.settings.reload;
  }

  wait() {
    this.content.setAttribute("aria-busy", "true");
  }

  /** The scene as it ends, without a word: nothing has happened that the child is waiting for. */
  open(scene) {
    this.scene = scene;
    this.playing = null;
    this.nextFrame = Infinity;
    if (!scene.unfinished) this.rest();
    this.refitWithFont();
  }

  show(scene) {
    this.scene = scene;
    this.play(0);
  }

  /** The same scene with the frames that it lacked. */
  finish(scene) {
    this.scene = scene;
    if (!this.playing) this.play(this.nextFrame);
  }

  async play(from) {
    const playing = (this.playing = {});
    this.nextFrame = from;
    while (this.nextFrame < this.scene.frames.length) {
      const frame = this.scene.frames[this.nextFrame++];
      if (calm() && !frame.needed) continue;
      this.paint(frame.html);
      if (frame.needed) this.live.textContent = frame.spoken;
      await Promise.all([new Promise((done) => setTimeout(done, frame.milliseconds)), this.speak(frame.spoken)]);
      if (playing !== this.playing) return;
    }
    this.playing = null;
    if (this.scene.unfinished) return;
    this.rest();
    this.live.textContent = this.scene.spoken;
    this.speak(this.scene.spoken);
  }

  rest() {
    this.paint(this.scene.html);
    this.root.dataset.step = this.scene.step;
    this.content.removeAttribute("aria-busy");
  }

  paint(html) {
    const hadFocus = this.root.contains(document.activeElement);
    const wasPick = document.activeElement?.dataset?.act?.startsWith("pick:");
    const spots = html.includes("data-from") ? [...this.content.querySelectorAll("[data-spot]")] : [];
    const before = new Map(spots.map((spot) => [spot.dataset.spot, spot.getBoundingClientRect()]));
    const fresh = document.createElement("template");
    fresh.innerHTML = html;
    morph(this.content, fresh.content);
    this.fillIn();
    this.showVoice();
    fit(this.content);
    if (!calm()) fly(this.content, before);
    if (hadFocus && (wasPick || !this.content.contains(document.activeElement))) {
      const next = this.content.querySelector("[data-focus]") ?? this.content.querySelector(".rh-picture");
      (next ?? this.root).focus({ preventScroll: true });
    }
  }

  fillIn() {
    fill(this.content);
  }

  /** Words that fitted in the stand-in may not fit in our own font. */
  refitWithFont() {
    const refit = () => fit(this.content);
    document.fonts.load('1em "Robin Hound"').then(refit, refit);
  }

  showVoice() {
    this.root.classList.toggle("rh-has-voice", Boolean(voiceFor(this.settings.lang)));
    this.content.querySelector(".rh-speak")?.setAttribute("aria-pressed", page.readsAloud);
  }

  toggleVoice() {
    page.readsAloud = !page.readsAloud;
    for (const stage of page.stages) stage.view.showVoice();
    if (page.readsAloud) this.speak(this.scene.spoken);
    else speechSynthesis.cancel();
  }

  speak(words) {
    return page.readsAloud && say(words, this.settings.lang);
  }
}
