// The start of a page that is all stage, whoever carries its conversation.

import { followBack } from "./back.js";

/** `Carrier` is made with the page's element, its settings and `Kind`, unless the browser is too old. */
export function startPage(Carrier, Kind) {
  if (document.querySelector(".rh-too-old:not([hidden])")) return;
  const app = document.querySelector(".rh-app-page");
  const waiting = app.querySelector(".rh-waiting");
  const settings = JSON.parse(app.dataset.settings);
  new Carrier(app, { ...settings, waiting: waiting.outerHTML }, Kind);
  if (settings.followsBack) followBack(app);
  waiting.remove();
}
