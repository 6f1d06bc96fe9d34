// What a desk shows: a page that scrolls, with fields and a progress bar. It holds no rule and no wording.

import { fillImages, Pictures } from "../../static/art.js";
import { element, morph } from "../../static/dom.js";
import { Cropper } from "./crop.js";

export class Form {
  constructor(el, settings, desk, signal) {
    this.settings = settings;
    this.desk = desk;
    this.root = element("div", "rh-desk", { lang: settings.lang, "data-lm-suppress-shortcuts": "true" });
    this.content = element("div", "rh-content", { "aria-busy": "true" });
    this.content.innerHTML = settings.waiting;
    this.alert = element("div", "rh-alert", { role: "alert" });
    this.working = element("label", "rh-working", { hidden: "" });
    this.bar = element("progress", "");
    this.working.append(settings.working, this.bar);
    this.chooser = element("input", "", { type: "file", hidden: "" });
    this.root.append(this.alert, this.content, this.working, this.chooser);
    this.pictures = new Pictures(this.content);
    this.sight = new IntersectionObserver((entries) => this.seen(entries.at(-1)));
    el.append(this.root);

    const listen = (target, name, listener) => target.addEventListener(name, listener, { signal });
    this.cropper = new Cropper(this.content, listen, (action) => desk.tap(action));
    listen(this.content, "click", (event) => this.clicked(event));
    listen(this.content, "input", ({ target }) => (this.typedIn = target.type === "text" ? target : null));
    listen(this.content, "change", ({ target }) => this.changed(target));
    // In JupyterLab, Enter reports no change by itself.
    listen(this.content, "keydown", ({ target, key, isComposing }) => key === "Enter" && !isComposing && target === this.typedIn && this.changed(target));
    listen(this.chooser, "change", () => desk.upload(this.chooser.dataset.verb, [...this.chooser.files]));
    listen(this.root, "dragover", (event) => this.dropped(event));
    listen(this.root, "drop", (event) => this.dropped(event));
    // A button that moved between a press and its release would lose the click.
    listen(this.content, "pointerdown", ({ target }) => (this.isPressed = !target.closest("select")));
    for (const name of ["pointerup", "pointercancel", "blur"]) listen(window, name, () => setTimeout(() => this.released()));
  }

  get isWatching() {
    return Boolean(this.content.querySelector("[data-watch]"));
  }

  get news() {
    return [...this.content.querySelectorAll("[data-new]")];
  }

  clicked({ target }) {
    const button = target.closest("[data-act], [data-upload], [data-file]");
    if (!button) return;
    const { act, upload, accept, file, name } = button.dataset;
    if (act) this.desk.tap(act);
    else if (file) this.desk.download(file, name);
    // What is pasted may be too long for an action, so it travels as a file without a name.
    else if ("typed" in button.dataset) this.desk.upload(upload, [new File([this.content.querySelector("textarea").value], "")]);
    else {
      this.chooser.dataset.verb = upload;
      Object.assign(this.chooser, { value: "", accept, multiple: "several" in button.dataset }).click();
    }
  }

  changed(field) {
    if (!field.dataset.field || this.isPainting) return;
    if (field.type === "text" && field !== this.typedIn) return; // it has been sent
    this.typedIn = null;
    const value = field.type === "checkbox" ? (field.checked ? "yes" : "") : field.value;
    this.desk.tap(`${field.dataset.field}:${value}`);
  }

  dropped(event) {
    const button = event.target.closest("[data-upload]") ?? this.content.querySelector("[data-upload]");
    if (!button || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    const files = [...event.dataTransfer.files];
    if (event.type === "drop") this.desk.upload(button.dataset.upload, "several" in button.dataset ? files : files.slice(0, 1));
  }

  seen({ target, isIntersecting }) {
    const action = target.dataset.whenSeen;
    if (!isIntersecting || !action || action === this.lastSeen || this.isBusy) return;
    this.lastSeen = action; // one that fails stays in the scene
    this.desk.tap(action);
  }

  released() {
    this.isPressed = false;
    if (this.unpainted) this.show(this.unpainted);
  }

  /** Until all that was asked for is done, the fields keep what was put into them. */
  busy(isBusy) {
    this.isBusy = isBusy;
    this.working.hidden = !isBusy;
    this.bar.removeAttribute("value");
    this.settle();
  }

  progress(done, total) {
    if (total > 1) Object.assign(this.bar, { max: total, value: done });
  }

  tell(words) {
    if (this.content.querySelector("[data-last]")) words = ""; // the server has said goodbye
    if (this.alert.textContent === words) return;
    this.alert.textContent = words;
    if (words) this.alert.scrollIntoView({ block: "nearest" }); // in a notebook it cannot stick to the window
  }

  open(scene) {
    this.lastSeen = null;
    this.show(scene);
    this.busy(false);
    if (location.hash) this.content.querySelector(`#${CSS.escape(location.hash.slice(1))}`)?.scrollIntoView({ behavior: "instant" });
  }

  update(scene) {
    this.show(scene);
  }

  show(scene) {
    this.unpainted = this.isPressed ? scene : null;
    if (this.unpainted) return;
    const template = document.createElement("template");
    template.innerHTML = scene.html;
    const fresh = template.content;
    for (const fold of fresh.querySelectorAll("[data-fold]")) fold.open = this.find(fold, "fold")?.open ?? fold.open;
    fillImages(fresh);
    const focused = this.content.contains(document.activeElement) ? document.activeElement : null;
    const hadNews = new Set(this.news.map((each) => each.dataset.new));
    this.isPainting = true; // a field that is replaced reports a change
    morph(this.content, fresh);
    this.isPainting = false;
    this.pictures.fill();
    if (focused && !focused.isConnected) this.refocus(focused);
    this.settle();
    this.news.find((each) => !hadNews.has(each.dataset.new))?.scrollIntoView({ block: "nearest" });
    const next = this.content.querySelector("[data-go]");
    if (next) location.replace(next.dataset.go);
  }

  /** The element that now stands for `old`. */
  find(old, key) {
    if (!(key in old.dataset)) return null;
    const alike = [...this.content.querySelectorAll(`[data-${key}="${CSS.escape(old.dataset[key])}"]`)];
    return alike.find((each) => each.type !== "radio" || each.value === old.value);
  }

  refocus(old) {
    const next = this.find(old, "field") ?? this.find(old, "act") ?? this.content.querySelector("[data-focus]");
    next?.focus({ preventScroll: true });
    if (old !== this.typedIn || next?.type !== "text") return;
    this.typedIn = Object.assign(next, { value: old.value });
    next.setSelectionRange(old.selectionStart, old.selectionEnd);
    next.addEventListener("blur", () => this.typedIn === next && this.changed(next), { once: true });
  }

  settle() {
    const isWaiting = this.isBusy || Boolean(this.unpainted);
    this.content.setAttribute("aria-busy", isWaiting);
    this.cropper.paint(isWaiting);
    this.sight.disconnect();
    if (isWaiting) return;
    for (const each of this.content.querySelectorAll("[data-when-seen]")) this.sight.observe(each);
    for (const field of this.content.querySelectorAll("[data-field]")) {
      if (field.options) field.selectedIndex = [...field.options].findIndex((option) => option.defaultSelected);
      else if (field.type === "checkbox" || field.type === "radio") field.checked = field.defaultChecked;
      else if (field !== this.typedIn && field.value !== field.defaultValue) field.value = field.defaultValue;
    }
  }
}
