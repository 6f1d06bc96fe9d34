// The start of a page that is all stage, whoever carries its conversation.

/** `Carrier` is made with the page's element, its settings and `Kind`, unless the browser is too old. */
export function startPage(Carrier, Kind) {
  if (document.querySelector(".rh-too-old:not([hidden])")) return;
  const app = document.querySelector(".rh-app-page");
  const waiting = app.querySelector(".rh-waiting");
  new Carrier(app, { ...JSON.parse(app.dataset.settings), waiting: waiting.outerHTML }, Kind);
  waiting.remove();
}
