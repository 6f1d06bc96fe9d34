// Shows the scenes that Python sends, and reports taps. It holds no rule and no wording.

const PATIENCE = 8000; // milliseconds without an answer before the kernel counts as gone
const FLIGHT = 450;
const FONT = "font";
const BOOKMARK = "robin-hound-bookmark";

// Each widget loads its own copy of this module, so what they share lives on the page.
const page = (globalThis[Symbol.for("robin-hound")] ??= { art: new Map(), asked: new Set(), stages: new Set() });
const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function element(name, className, attributes = {}) {
  const made = Object.assign(document.createElement(name), { className });
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  return made;
}

/** Make `old` look like `fresh` while keeping its nodes, and so the focus and the pictures. */
function morph(old, fresh) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, index) => {
    const kept = old.childNodes[index];
    if (!kept) return old.append(node);
    if (kept.nodeName !== node.nodeName || kept.dataset?.act !== node.dataset?.act) return kept.replaceWith(node);
    if (node.nodeType === Node.TEXT_NODE) return kept.data === node.data || kept.replaceWith(node);
    if (kept.dataset.art !== node.dataset.art) return kept.replaceWith(node);
    for (const { name } of [...kept.attributes]) if (!node.hasAttribute(name)) kept.removeAttribute(name);
    for (const { name, value } of node.attributes) if (kept.getAttribute(name) !== value) kept.setAttribute(name, value);
    if (!node.dataset.art) morph(kept, node);
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

/** Fill the slots whose art has arrived, and return the names of the rest. */
function fill(root) {
  const missing = [];
  for (const slot of root.querySelectorAll("span[data-art]:empty, image[data-art]:not([href])")) {
    const art = page.art.get(slot.dataset.art);
    if (art === undefined) missing.push(slot.dataset.art);
    else if (slot.localName === "image") slot.setAttribute("href", art);
    else {
      slot.innerHTML = art;
      missing.push(...fill(slot));
    }
  }
  return missing;
}

function store(name, content) {
  if (page.art.has(name)) return;
  page.art.set(name, content);
  if (name !== FONT) return;
  const font = new FontFace("Robin Hound", `url(${content})`, { weight: "200 1000" });
  document.fonts.add(font);
  font.load().then(() => page.stages.forEach((stage) => fit(stage.content)));
}

/** Let whatever says where it came from fly in from there. Dogs hop. */
function fly(root, before) {
  for (const mover of root.querySelectorAll("[data-from]")) {
    const from = before.get(mover.dataset.from);
    const to = mover.getBoundingClientRect();
    if (!from) continue;
    const x = from.x + from.width / 2 - to.x - to.width / 2;
    const y = from.y + from.height / 2 - to.y - to.height / 2;
    if (Math.hypot(x, y) < 1) continue;
    const lift = mover.dataset.tile ? to.height / 2 : 0;
    const path = [`${x}px ${y}px`, `${x / 2}px ${y / 2 - lift}px`, "0 0"];
    mover.animate({ translate: path, scale: [1, 1.2, 1] }, { duration: FLIGHT, easing: "ease-in-out" });
  }
}

/** Shrink Robin's words until they fit his bubble: a teacher's own may be long. */
function fit(root) {
  const words = root.querySelector(".rh-words");
  if (!words) return;
  words.style.fontSize = "";
  for (let size = 95; size >= 55 && words.scrollHeight > words.clientHeight + 1; size -= 5) {
    words.style.fontSize = `${size}%`;
  }
}

/** Only voices on this device: the others send the text to a server. */
function voiceFor(lang) {
  const family = (code) => code.toLowerCase().split(/[-_]/)[0];
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && family(voice.lang) === family(lang),
  );
  return voices.find((voice) => /^zh[-_]CN/i.test(voice.lang)) ?? voices.find((voice) => voice.default) ?? voices[0];
}

class Stage {
  constructor(model, el) {
    this.model = model;
    this.settings = model.get("settings");
    this.playing = 0;
    this.root = element("div", "rh-stage", {
      lang: this.settings.lang,
      tabindex: "-1",
      "data-lm-suppress-shortcuts": "true", // or JupyterLab would take Enter for itself
    });
    this.content = element("div", "rh-content");
    this.banner = element("div", "rh-banner", { role: "alert" });
    this.live = element("div", "rh-live", { "aria-live": "polite", role: "status" });
    this.root.append(this.banner, this.content, this.live);
    el.append(element("div", "rh-frame"));
    el.lastChild.append(this.root);
    this.root.addEventListener("click", (event) => this.clicked(event));
    this.root.addEventListener("keydown", (event) => this.keyed(event));
  }

  clicked(event) {
    const action = event.target.closest("[data-act]")?.dataset.act;
    // The second click of a double one may land on the next scene, whose step is fresh.
    const repeated = event.detail > 1 && !action?.startsWith("picture");
    if (!action || repeated) return;
    if (action === "speak") return this.toggleVoice();
    if (action === "skip") return this.rest();
    if (action === "reload") return location.reload();
    const field = this.content.querySelector(`[data-for="${CSS.escape(action)}"]`);
    this.send(field ? `${action}:${field.value}` : action);
  }

  keyed(event) {
    if (event.key !== "Enter") return;
    if (event.repeat) event.preventDefault();
    else if (event.target.dataset.for && !event.isComposing) this.send(`${event.target.dataset.for}:${event.target.value}`);
  }

  send(action) {
    this.watchdog ??= setTimeout(() => this.warnOfSilence(), PATIENCE);
    this.content.setAttribute("aria-busy", "true");
    this.model.send({ action, step: this.model.get("scene").step });
  }

  heard() {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
    const notice = this.model.get("scene").notice;
    if (this.banner.textContent !== notice) this.banner.textContent = notice;
  }

  warnOfSilence() {
    const reload = element("button", "rh-tool", { "data-act": "reload" });
    reload.textContent = this.settings.reload;
    this.banner.replaceChildren(this.settings.silent, reload);
  }

  received(message) {
    this.heard();
    if (message.stale && !this.skippable) this.content.removeAttribute("aria-busy");
    if (!message.art) return;
    for (const [name, content] of Object.entries(message.art)) store(name, content);
    this.fetch(Object.values(message.art).flatMap((content) => this.namesIn(content)));
    for (const stage of page.stages) stage.decorate();
  }

  namesIn(markup) {
    return [...markup.matchAll(/data-art="(\w+)"/g)].map((match) => match[1]);
  }

  fetch(names) {
    const art = [...new Set(names)].filter((name) => !page.art.has(name) && !page.asked.has(name));
    for (const name of art) page.asked.add(name);
    if (art.length) this.model.send({ art });
  }

  decorate() {
    this.fetch(fill(this.content));
    this.root.classList.toggle("rh-has-voice", Boolean(voiceFor(this.settings.lang)));
    this.content.querySelector(".rh-speak")?.setAttribute("aria-pressed", Boolean(page.readsAloud));
  }

  paint(html) {
    const hadFocus = this.root.contains(document.activeElement);
    const wasPick = document.activeElement?.dataset?.act?.startsWith("pick:");
    const spots = html.includes("data-from") ? [...this.content.querySelectorAll("[data-spot]")] : [];
    const before = new Map(spots.map((spot) => [spot.dataset.spot, spot.getBoundingClientRect()]));
    const fresh = document.createElement("template");
    fresh.innerHTML = html;
    morph(this.content, fresh.content);
    this.decorate();
    fit(this.content);
    if (!calm()) fly(this.content, before);
    if (hadFocus && (wasPick || !this.content.contains(document.activeElement))) {
      const next = this.content.querySelector("[data-focus]") ?? this.content.querySelector(".rh-picture");
      (next ?? this.root).focus({ preventScroll: true });
    }
  }

  async play() {
    const scene = this.model.get("scene");
    const playing = ++this.playing;
    this.heard();
    // Before the frames, so that a reload while they play loses no move.
    if (scene.bookmark !== null) sessionStorage.setItem(BOOKMARK, scene.bookmark);
    this.fetch(scene.frames.flatMap((frame) => this.namesIn(frame.html)));
    for (const frame of scene.frames.filter(({ needed }) => needed || !calm())) {
      this.skippable = true;
      this.paint(frame.html);
      if (frame.needed) this.live.textContent = frame.spoken;
      await Promise.all([new Promise((done) => setTimeout(done, frame.milliseconds)), this.speak(frame.spoken)]);
      if (playing !== this.playing) return;
    }
    this.rest();
  }

  /** Stop any animation, and show where the scene ends. */
  rest(quietly = false) {
    const scene = this.model.get("scene");
    this.playing++;
    this.skippable = false;
    this.paint(scene.html);
    this.root.dataset.step = scene.step;
    this.content.removeAttribute("aria-busy");
    if (quietly) return;
    this.live.textContent = scene.spoken;
    this.speak(scene.spoken);
  }

  toggleVoice() {
    page.readsAloud = !page.readsAloud;
    for (const stage of page.stages) stage.decorate();
    if (page.readsAloud) this.speak(this.model.get("scene").spoken);
    else speechSynthesis.cancel();
  }

  speak(words) {
    const voice = page.readsAloud && words && voiceFor(this.settings.lang);
    if (!voice) return;
    speechSynthesis.cancel();
    const utterance = Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, rate: 0.9 });
    return new Promise((done) => {
      utterance.onend = utterance.onerror = done;
      setTimeout(done, PATIENCE);
      speechSynthesis.speak(utterance);
    });
  }
}

export default {
  render({ model, el }) {
    const stage = new Stage(model, el);
    const decorate = () => stage.decorate();
    const resized = new ResizeObserver(() => fit(stage.content));
    page.stages.add(stage);
    model.on("change:scene", () => stage.play());
    model.on("msg:custom", (message) => stage.received(message));
    globalThis.speechSynthesis?.addEventListener("voiceschanged", decorate);
    resized.observe(stage.root);
    stage.fetch([FONT]);
    stage.heard();
    stage.rest(true);
    const bookmark = model.get("scene").bookmark === "" && sessionStorage.getItem(BOOKMARK);
    if (bookmark) stage.send(`resume:${bookmark}`);
    return () => {
      page.stages.delete(stage);
      page.asked.clear(); // its kernel may be gone, and never answer
      resized.disconnect();
      globalThis.speechSynthesis?.removeEventListener("voiceschanged", decorate);
    };
  },
};
