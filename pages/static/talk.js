// The page's side of the conversation (pages/conversation.py): what it has asked, and what it makes of the replies.
// A carrier gives it `send`, hands it each reply, and decides what to do about questions that stay open.

import { fontsIn, lacking, namesIn, store } from "./art.js";
import { page } from "./page.js";

const NO_STEP = -1;
const MOST_NAMES = 100; // in one message
const CLAIM = 2500; // milliseconds for which the other tables leave pictures to the one that has asked for them

/** A subclass sets `display`, which shows the scenes. */
export class Talk {
  constructor(settings, send, signal) {
    this.send = send;
    this.fonts = settings.fonts ?? {};
    this.notice = "";
    this.forget();
    page.stages.add(this);
    signal?.addEventListener("abort", () => page.stages.delete(this));
  }

  /** For a new conversation. The screen stays as it is until the first scene comes. */
  forget() {
    this.scene = null;
    this.pictures = [];
    this.lacksArt = false;
    this.questions = new Map(); // by kind, at most one of each: `scene` and `art`
  }

  ask(kind, message) {
    this.questions.set(kind, { message, since: performance.now() });
    this.send(message);
  }

  /** Milliseconds since the oldest question that is still open. */
  get waited() {
    return Math.max(0, ...[...this.questions.values()].map(({ since }) => performance.now() - since));
  }

  get hasOpenTap() {
    return Boolean(this.questions.get("scene")?.message.action);
  }

  /** Ask whether the scene and the notice still hold. */
  look() {
    if (!this.questions.has("scene")) this.ask("scene", { step: this.scene?.step ?? NO_STEP });
  }

  tap(action) {
    if (!this.scene || this.hasOpenTap) return;
    this.display.wait();
    this.ask("scene", { step: this.scene.step, action });
  }

  receive({ scene, news, art, notice }) {
    if (scene) this.receiveScene(scene);
    else if (news) this.receiveNews(news);
    else if (art) this.receiveArt(art);
    else {
      this.notice = notice;
      if (!this.hasOpenTap) this.questions.delete("scene");
    }
    this.tell();
  }

  /** A scene may come twice, or late. */
  receiveScene(scene) {
    const known = this.scene;
    const finishes = known?.unfinished && known.step === scene.step && !scene.unfinished;
    if (known && scene.step <= known.step && !finishes) return;
    if (!scene.unfinished) this.questions.delete("scene");
    this.take(scene);
    if (!known) this.display.open(scene);
    else if (finishes) this.display.finish(scene);
    else this.display.show(scene);
  }

  receiveNews(scene) {
    if (scene.step !== this.scene?.step) return;
    this.take(scene, this.pictures); // earlier frames may still be playing
    this.display.update(scene);
  }

  take(scene, earlierPictures = []) {
    this.scene = scene;
    this.notice = scene.notice;
    const markup = scene.html + scene.frames.map((frame) => frame.html).join("");
    this.pictures = [...new Set([...earlierPictures, ...namesIn(markup), ...fontsIn(markup, this.fonts)])];
    this.lacksArt = true;
    this.fetchArt();
  }

  receiveArt(art) {
    const asked = this.questions.get("art")?.message.art ?? [];
    for (const [name, content] of Object.entries(art)) store(name, content, this.fonts[name]);
    // No pictures at all means that Python knows none of them. Asking again at once would never end.
    const isHopeless = !Object.keys(art).length;
    if (isHopeless || asked.some((name) => page.art.has(name))) this.questions.delete("art");
    if (isHopeless) return;
    for (const stage of page.stages) {
      if (stage.lacksArt) stage.display.pictures.fill();
      stage.fetchArt();
    }
  }

  /** What is lacking is worked out anew each time, so a table that is never answered keeps nothing from the others. */
  fetchArt() {
    if (this.questions.has("art") || !this.lacksArt) return;
    const lacked = lacking(this.pictures);
    this.lacksArt = lacked.length > 0;
    const asked = [...page.stages].map((stage) => stage.questions.get("art"));
    const claimed = new Set(asked.flatMap((each) => (each && performance.now() - each.since < CLAIM ? each.message.art : [])));
    const art = lacked.filter((name) => !claimed.has(name));
    if (art.length) this.ask("art", { art: art.slice(0, MOST_NAMES) });
  }

  /** The carrier's trouble, with a button to reload, comes before Python's notice. */
  tell(trouble = this.trouble) {
    this.trouble = trouble;
    this.display.tell(trouble || this.notice, Boolean(trouble));
  }
}
