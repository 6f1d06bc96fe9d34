// One notebook in front of a class: its bar, stepping through it, and full screen, where only one step is shown.

import { Keys } from "./keys.js";
import { Starter } from "./starter.js";
import { extentOf, headingsOf, stepsOf, tableOf } from "./steps.js";

const RUN_ALL = '[data-commandlinker-command="notebook:run-all-cells"]';
const MARGIN = 6; // pixels above a step
const SLACK = 24; // pixels by which a step may be off, and still count as in place
const PAGE = 0.85; // of the window, for a step that is taller

function parsed(markup) {
  return Object.assign(document.createElement("div"), { innerHTML: markup }).firstChild;
}

export class Presenter {
  constructor(panel, settings, { NotebookActions, Widget }) {
    this.panel = panel;
    this.notebook = panel.content;
    this.scroller = this.notebook.outerNode;
    this.bar = parsed(settings.bar);
    this.asleep = parsed(settings.asleep);
    this.keys = new Keys();
    this.starter = new Starter(panel, NotebookActions, () => this.show());
    this.holder = new Widget();
    this.holder.addClass("rh-lab-holder");
    panel.toolbar.insertAfter("cellType", "robin-hound", this.holder);
    panel.addClass("rh-lab");
    this.index = 0;
    this.isHeld = false; // the step stays in place while cells change their size, until somebody scrolls
    this.listen();
    this.placeBar();
    // A notebook that never ran opens at its cover, and a reloaded one where it was.
    panel.revealed.then(() => this.go(Number(sessionStorage.getItem(this.bookmark))));
  }

  get bookmark() {
    return `robin-hound step ${this.panel.context.path}`;
  }

  get steps() {
    return stepsOf(this.notebook);
  }

  get isFullScreen() {
    return document.fullscreenElement === this.scroller;
  }

  listen() {
    const ending = new AbortController();
    const first = { capture: true, signal: ending.signal }; // before JupyterLab
    // In a narrow window JupyterLab moves the bar out of the panel, into a pop-up.
    for (const node of [this.panel.node, this.bar]) node.addEventListener("click", (event) => this.clicked(event), first);
    addEventListener("keydown", (event) => this.keyed(event), first);
    addEventListener("pointerdown", ({ target }) => this.pointed(target), first);
    addEventListener("wheel", () => (this.isHeld = false), { ...first, passive: true });
    this.scroller.addEventListener("scroll", () => this.scrolled(), first);
    this.scroller.addEventListener("fullscreenchange", () => this.switched(), first);
    const resized = new ResizeObserver(() => this.resized());
    resized.observe(this.notebook.viewportNode);
    // JupyterLab's questions would lie unseen behind the full screen.
    const asked = new MutationObserver(() => this.isFullScreen && document.querySelector(".jp-Dialog") && document.exitFullscreen());
    asked.observe(document.body, { childList: true });
    this.panel.disposed.connect(() => {
      ending.abort();
      resized.disconnect();
      asked.disconnect();
    });
  }

  clicked(event) {
    const action = this.actionOf(event.target);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  actionOf(target) {
    // In an untrusted notebook anything could pose as the start button, so there JupyterLab asks first.
    if (target.closest(RUN_ALL)) return this.isTrusted && (() => this.start());
    const link = target.closest('.jp-MarkdownOutput a[href^="#"]');
    const linked = link ? this.stepNamed(link.hash) : -1;
    if (linked >= 0) return () => this.go(linked);
    return {
      start: () => this.start(),
      contents: () => this.go(0),
      back: () => this.step(-1),
      next: () => this.step(1),
      enlarge: () => this.scroller.requestFullscreen(),
      shrink: () => document.exitFullscreen(),
    }[target.closest(":is(.rh-lab-bar, .rh-lab-asleep) button")?.dataset.act];
  }

  get isTrusted() {
    return this.starter.code.every((cell) => cell.model.trusted);
  }

  stepNamed(hash) {
    const isNamed = (heading) => decodeURIComponent(hash) === `#${heading.replaceAll(" ", "-")}`;
    return this.steps.findIndex((step) => headingsOf(step).some(isNamed));
  }

  keyed(event) {
    const { target, key } = event;
    const isOurs = this.notebook.node.contains(target) || this.bar.contains(target) || target === document.body;
    const direction = isOurs && this.panel.isVisible && this.keys.direction(event, this.isFullScreen);
    if (direction) {
      event.preventDefault();
      event.stopPropagation();
      return this.step(direction);
    }
    this.isHeld = false;
    // A letter would add or delete cells where nobody sees it, and a remote's button for a black screen sends a B.
    if (this.isFullScreen && key.length === 1 && !event.ctrlKey && target.matches(".jp-Cell")) event.stopPropagation();
  }

  start() {
    this.starter.start();
    this.go(this.index || 1);
  }

  /** What is cut off of this step comes before the next one. */
  step(direction) {
    if (!this.steps.length) return;
    const { top, bottom } = extentOf(this.steps[this.index] ?? this.steps.at(-1));
    const view = this.view;
    const unseen = direction > 0 ? bottom - view.bottom : view.top - top;
    if (unseen <= SLACK) return this.go(this.index + direction);
    this.isHeld = false;
    this.scroller.scrollTop += direction * Math.min(unseen + MARGIN, PAGE * (view.bottom - view.top));
  }

  /** The part of the page in which cells are seen. */
  get view() {
    const { top, bottom } = this.scroller.getBoundingClientRect();
    return { top, bottom: this.isFullScreen ? this.bar.getBoundingClientRect().top : bottom };
  }

  go(index) {
    const { steps, notebook } = this;
    if (!steps.length) return;
    this.index = Math.max(0, Math.min(index, steps.length - 1));
    const step = steps[this.index];
    for (const cell of notebook.widgets) if (cell.headingCollapsed && step[0].isHidden) cell.headingCollapsed = false;
    notebook.deselectAll();
    notebook.mode = "command";
    notebook.activeCellIndex = notebook.widgets.indexOf(step.at(-1));
    this.keys.childPlays = false;
    this.isHeld = true;
    this.show();
    this.align();
    (tableOf(step) ?? step.at(-1).node).focus({ preventScroll: true });
  }

  align() {
    const step = this.steps[this.index];
    if (this.isFullScreen) this.scroller.scrollTop = 0;
    else if (step) this.scroller.scrollTop += extentOf(step).top - this.view.top - MARGIN;
    this.aligned = { height: this.scroller.scrollHeight, top: this.scroller.scrollTop };
  }

  resized() {
    if (this.isHeld) this.align();
    this.show();
  }

  /** The step is the one at the top of the window, unless little of that is left. */
  scrolled() {
    if (this.isFullScreen || !this.panel.isVisible) return;
    const { scrollHeight, scrollTop } = this.scroller;
    // Cells that are still being drawn scroll the page too, and so does `align`.
    if (this.isHeld && (scrollHeight !== this.aligned.height || scrollTop === this.aligned.top)) return this.align();
    const { view, steps } = this;
    const held = this.isHeld && steps[this.index] && extentOf(steps[this.index]);
    if (held && held.bottom > view.top && held.top < view.bottom) return;
    this.isHeld = false;
    const isSeen = ({ top, bottom }) => top > view.top - SLACK || bottom > (view.top + view.bottom) / 2;
    const seen = steps.findIndex((step) => isSeen(extentOf(step)));
    this.index = seen < 0 ? steps.length - 1 : seen;
    this.show();
  }

  /** The next step is the one after the table that was played on last, wherever that lies in the window. */
  pointed(target) {
    this.isHeld = this.keys.childPlays = false;
    const index = this.steps.findIndex((step) => tableOf(step)?.contains(target));
    if (index < 0) return;
    this.index = index;
    this.show();
  }

  switched() {
    this.placeBar();
    this.go(this.index);
  }

  /** Full screen shows nothing that lies outside the scroller. */
  placeBar() {
    this.scroller.classList.toggle("rh-lab-full", this.isFullScreen);
    (this.isFullScreen ? this.scroller : this.holder.node).append(this.bar);
    (this.isFullScreen ? this.scroller : this.notebook.node).append(this.asleep);
  }

  show() {
    const { steps, index, starter } = this;
    const step = steps[index] ?? [];
    for (const cell of this.notebook.widgets) {
      cell.toggleClass("rh-lab-now", step.includes(cell));
      cell.toggleClass("rh-lab-lost", starter.isLost(cell));
    }
    const headed = steps.slice(0, index + 1).findLast((each) => headingsOf(each).length) ?? [];
    this.write(".rh-lab-heading", headingsOf(headed).at(-1) ?? "");
    this.write(".rh-lab-count", `${index + 1} / ${steps.length}`);
    const showsStartButton = this.isTrusted && step.some((cell) => cell.node.querySelector(`.jp-MarkdownOutput ${RUN_ALL}`));
    this.asleep.hidden = !starter.isAsleep || showsStartButton;
    if (this.panel.isRevealed) sessionStorage.setItem(this.bookmark, index);
  }

  /** Only what has changed, or a screen reader would say it again. */
  write(selector, words) {
    const node = this.bar.querySelector(selector);
    if (node.textContent !== words) node.textContent = words;
  }
}
