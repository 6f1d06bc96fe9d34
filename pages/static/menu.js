// The menu behind the globe. Python sends its markup, and hears only of the choice.

import { element } from "./dom.js";

export class Menu {
  /** It lies over `content`, which can be neither tapped nor reached by keys meanwhile. */
  constructor(content) {
    this.content = content;
    this.node = element("div", "rh-behind-menu");
  }

  get isOpen() {
    return this.node.isConnected;
  }

  open(markup) {
    this.node.innerHTML = markup;
    this.content.after(this.node);
    this.content.inert = true;
    this.node.querySelector("[data-focus]").focus();
  }

  close() {
    if (!this.isOpen) return;
    this.node.remove();
    this.content.inert = false;
    this.content.querySelector(".rh-globe")?.focus({ preventScroll: true });
  }
}
