// The start of a page that is all stage, whoever carries its conversation.

/** `Carrier` is made with the page's element and its settings, unless the browser has been told that it is too old. */
export function startPage(Carrier) {
  if (document.querySelector(".rh-too-old:not([hidden])")) return;
  const app = document.querySelector(".rh-app-page");
  const waiting = app.querySelector(".rh-waiting");
  new Carrier(app, { ...JSON.parse(app.dataset.settings), waiting: waiting.outerHTML });
  waiting.remove();
}
