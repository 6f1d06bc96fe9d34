// What is on the screen: a scene's frames one after another, then the scene at rest. It holds no rule and no wording.

import { Pictures } from "./art.js";
import { bringIntoSight, calm, element, fly, morph, originsOf, spotIn } from "./dom.js";
import { allowDragging } from "./drag.js";
import { hasLargerText, toggleLargerText } from "./larger-text.js";
import { Menu } from "./menu.js";
import { page } from "./page.js";
import { Paw } from "./paw.js";
import { Shield } from "./shield.js";
import { sound, wakeAudio } from "./sound.js";
import { say, voiceFor } from "./voice.js";

export class Display {
  /** `onAction` hears of each tap that is for Python. `signal` ends the display. */
  constructor(el, settings, onAction, signal) {
    this.settings = settings;
    this.onAction = onAction;
    this.told = "";
    this.root = element("div", "rh-stage", {
      lang: settings.lang,
      tabindex: "-1",
      "data-lm-suppress-shortcuts": "true", // or JupyterLab would take Enter for itself
    });
    this.content = element("div", "rh-content", { "aria-busy": "true" });
    this.content.innerHTML = settings.waiting;
    this.banner = element("div", "rh-banner", { role: "alert" });
    this.live = element("div", "rh-live", { "aria-live": "polite", role: "status" });
    // Moves are added here, so that a screen reader reads each to its end however soon the next one comes.
    this.log = element("div", "rh-live", { "aria-live": "polite", role: "log" });
    const overlay = element("div", "rh-overlay", { "aria-hidden": "true" });
    this.root.append(this.banner, this.content, overlay, this.log, this.live);
    this.pictures = new Pictures(this.content);
    this.menu = new Menu(this.content);
    this.paw = new Paw(this.root, this.content, overlay, signal);
    this.shield = new Shield(this.root, overlay);
    page.makesSounds ??= Boolean(settings.makesSounds);
    el.append(element("div", "rh-frame"));
    el.lastChild.append(this.root);

    this.root.addEventListener("click", (event) => this.clicked(event));
    this.root.addEventListener("keydown", (event) => this.keyed(event));
    this.root.addEventListener("pointerdown", () => this.paw.interrupt(false));
    allowDragging(this.root, this.shield, (action, spot) => this.act(action, spot));
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", () => this.showSwitches(), { signal });
    const resized = new ResizeObserver(() => {
      bringIntoSight(this.content);
      this.paw.expect(this.paw.when);
    });
    resized.observe(this.root);
    signal?.addEventListener("abort", () => {
      resized.disconnect();
      this.playing = null;
    });
  }

  clicked({ target, detail }) {
    if (target === this.menu.node) return this.toggleMenu();
    const standIn = target.closest("[data-for-spot]")?.dataset.forSpot;
    const button = standIn ? spotIn(this.content, standIn).querySelector("[data-act]") : target.closest("[data-act]");
    if (!button) return target.closest(".rh-shield, .rh-behind-menu, label") || this.paw.interrupt(true);
    const action = button.dataset.act;
    const field = this.content.querySelector(`[data-for="${CSS.escape(action)}"]`);
    const place = standIn ? target : button;
    const isKey = !detail;
    this.act(field ? `${action}:${field.value}` : action, isKey ? null : place);
  }

  /** `tapped` is where a second tap would land. */
  act(action, tapped) {
    if (action === "sound") page.makesSounds = !page.makesSounds;
    if (page.makesSounds) wakeAudio();
    if (tapped) this.shield.tapped(tapped, action === "skip");
    if (action === "sound") this.switched("right");
    else if (action === "speak") this.toggleVoice();
    else if (action === "larger") this.toggleLarger();
    else if (action === "globe") this.toggleMenu();
    else if (action === "skip") this.skip(tapped);
    else if (action === "reload") this.reload();
    else this.onAction(action);
  }

  /** A finger on Skip is impatient and cannot know what comes, so that counts as coming by itself. */
  skip(tapped) {
    if (!tapped && !this.shield.isDrummedOn) this.shield.expectAnswer();
    this.play(Infinity);
  }

  /** A carrier may know better. */
  reload() {
    location.reload();
  }

  toggleMenu() {
    if (this.menu.isOpen) this.menu.close();
    else this.menu.open(this.settings.menu);
    this.showSwitches();
    this.expectPaw();
  }

  expectPaw() {
    this.paw.expect(this.menu.isOpen || this.playing ? "never" : this.scene.paw);
  }

  /** The carrier has these same settings, so its notices follow. */
  reword(wording) {
    Object.assign(this.settings, wording);
    if (this.root.lang === wording.lang) return;
    this.root.lang = document.documentElement.lang = wording.lang;
    document.title = wording.title;
  }

  keyed(event) {
    if (event.key === "Escape" && this.menu.isOpen) this.toggleMenu();
    if (event.key !== "Enter") return;
    const action = event.target.dataset.for;
    if (event.repeat) event.preventDefault();
    else if (action && !event.isComposing) this.onAction(`${action}:${event.target.value}`);
  }

  /** A sentence above the table, or none. */
  tell(words, offersReload) {
    if (words === this.told) return;
    this.told = words;
    const reload = element("button", "rh-tool", { "data-act": "reload" });
    reload.textContent = this.settings.reload;
    this.shield.redraw(() => {
      this.banner.textContent = words;
      if (offersReload) this.banner.append(reload);
    });
  }

  wait() {
    this.log.replaceChildren(); // or it would remember the game for whoever reads it
    this.content.setAttribute("aria-busy", "true");
    this.paw.expect("never");
    this.shield.expectAnswer();
  }

  /** The scene as it ends, without a word: nothing has happened that the child is waiting for. */
  open(scene) {
    const isFirst = !this.scene; // nothing could be tapped before it
    this.menu.close();
    this.scene = scene;
    this.playing = null;
    this.nextFrame = Infinity;
    this.logged = scene.frames.length;
    if (scene.unfinished) return;
    this.rest();
    if (!isFirst || this.shield.isDrummedOn) this.shield.replaced();
  }

  show(scene) {
    this.menu.close();
    this.scene = scene;
    this.logged = 0;
    this.play(0);
  }

  /** What others have done. It waits for the frames that are playing. */
  update(scene) {
    const hasNewWords = scene.spoken !== this.scene.spoken;
    this.scene = { ...scene, frames: [...(this.playing ? this.scene.frames.slice(this.nextFrame) : []), ...scene.frames] };
    this.nextFrame = this.logged = 0;
    if (this.playing) return;
    if (scene.frames.length) return this.play(0);
    this.shield.redraw(() => this.rest());
    if (hasNewWords) this.announce();
  }

  /** The same scene with the frames that it lacked. */
  finish(scene) {
    this.scene = scene;
    if (!this.playing) this.play(this.nextFrame);
  }

  async play(from) {
    const playing = (this.playing = {});
    let hasBegun = from > 0;
    this.nextFrame = from;
    while (this.nextFrame < this.scene.frames.length) {
      const frame = this.scene.frames[this.nextFrame++];
      if (calm() && !frame.needed) continue;
      this.paint(frame.html);
      if (!hasBegun) this.shield.replaced();
      hasBegun = true;
      this.sound(frame.sound);
      this.logUpTo(this.nextFrame);
      await Promise.all([new Promise((done) => setTimeout(done, frame.milliseconds)), this.speak(frame.spoken)]);
      if (playing !== this.playing) return;
    }
    this.playing = null;
    this.logUpTo(this.scene.frames.length);
    if (this.scene.unfinished) return;
    this.rest();
    this.shield.replaced();
    this.announce();
  }

  /** Frames that are skipped are told too. */
  logUpTo(end) {
    const told = this.scene.frames.slice(this.logged, end).filter(({ needed, spoken }) => needed && spoken);
    this.log.append(...told.map(({ spoken }) => Object.assign(element("p", ""), { textContent: spoken })));
    this.logged = end;
  }

  announce() {
    this.sound(this.scene.sound);
    // A new node, or the same words twice would be read once.
    this.live.replaceChildren(Object.assign(element("p", ""), { textContent: this.scene.spoken }));
    this.speak(this.scene.spoken);
  }

  rest() {
    this.paint(this.scene.html);
    this.root.dataset.step = this.scene.step;
    this.content.removeAttribute("aria-busy");
    bringIntoSight(this.content);
    this.expectPaw();
  }

  /** All changes come before any measuring, so that the page is laid out only once. */
  paint(html) {
    const template = document.createElement("template");
    template.innerHTML = html;
    const fresh = template.content;
    const origins = calm() ? null : originsOf(fresh, this.content);
    const hadFocus = this.root.contains(document.activeElement) && !this.menu.isOpen;
    if (hadFocus) this.releaseFocus(fresh);
    morph(this.content, fresh);
    this.pictures.fill();
    this.showSwitches();
    if (hadFocus && !this.content.contains(document.activeElement)) this.focusFirst();
    if (origins) fly(this.content, origins);
  }

  /** From a card that has been picked, and from a button that goes: that would force a layout in mid-change. */
  releaseFocus(fresh) {
    const action = document.activeElement.dataset.act;
    if (!action) return;
    const stays = fresh.querySelector(`[data-act="${CSS.escape(action)}"]`);
    if (!stays || action.startsWith("pick:")) document.activeElement.blur();
  }

  focusFirst() {
    const first = this.content.querySelector("[data-focus]") ?? this.content.querySelector(".rh-picture");
    (first ?? this.root).focus({ preventScroll: true });
  }

  showSwitches() {
    this.root.classList.toggle("rh-has-voice", Boolean(voiceFor(this.settings.lang)));
    this.content.querySelector(".rh-speak")?.setAttribute("aria-pressed", page.readsAloud);
    for (const note of this.root.querySelectorAll(".rh-sound")) note.setAttribute("aria-pressed", page.makesSounds);
    this.root.classList.toggle("rh-larger-text", hasLargerText());
    for (const each of this.root.querySelectorAll(".rh-larger")) each.setAttribute("aria-pressed", hasLargerText());
  }

  /** The switches hold for all tables on the page. */
  switched(confirmation) {
    for (const stage of page.stages) stage.display.showSwitches?.();
    this.sound(confirmation);
  }

  toggleLarger() {
    toggleLargerText();
    this.switched();
    this.expectPaw();
  }

  toggleVoice() {
    page.readsAloud = !page.readsAloud;
    this.switched();
    if (page.readsAloud) this.speak(this.scene.spoken);
    else speechSynthesis.cancel();
  }

  sound(name) {
    if (page.makesSounds) sound(name);
  }

  speak(words) {
    return page.readsAloud && say(words, this.settings.lang);
  }
}
