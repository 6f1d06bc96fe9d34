// The notebook's carrier. A model that took anywidget over two seconds to set up still sends, but never hears again.
// So until ours has been heard from, we ask for the replies to come by a relay too (tutor/notebook/relay.py).

import { element } from "./dom.js";
import { page } from "./page.js";
import { Stage } from "./stage.js";

// In milliseconds.
const TICK = 500;
const FIRST_RETRY = 2500;
const LONGEST_RETRY = 10000;
const PATIENCE = 8000;
const NOTICE_CHECK = 4000;

/** Once for the page: anywidget would have it restyled for each of a notebook's tables. */
function addStyle(css) {
  if (page.styles.has(css)) return;
  page.styles.add(css);
  document.head.append(Object.assign(element("style", ""), { textContent: css }));
}

function render({ model, el }) {
  const settings = model.get("settings");
  const address = Math.random().toString(36).slice(2);
  const ending = new AbortController();
  const { signal } = ending;
  let hears = false;
  let heardAt = performance.now();

  function send(message, again = false) {
    try {
      model.send(hears && !again ? message : { ...message, relay_to: address, again });
    } catch {
      // The kernel is away. The question stays open, and is asked again.
    }
  }

  function receive(reply) {
    heardAt = performance.now();
    stage.receive(reply);
    if (stage.waited < PATIENCE) stage.tell("");
  }

  function check() {
    const now = performance.now();
    for (const question of stage.questions.values()) {
      question.retryAt ??= question.since + FIRST_RETRY;
      if (now < question.retryAt) continue;
      question.retryAt = now + Math.min(now - question.since, LONGEST_RETRY);
      send(question.message, true);
    }
    if (stage.notice && now - heardAt > NOTICE_CHECK) stage.look();
    stage.fetchArt();
    stage.tell(stage.waited > PATIENCE ? settings.silent : "");
  }

  addStyle(settings.style);
  el.append(Object.assign(element("style", ""), { textContent: settings.hideAdvice }));
  const stage = new Stage(el, settings, send, signal);
  const timer = setInterval(check, TICK);
  model.on("msg:custom", (reply) => {
    hears = true;
    receive(reply);
  });
  addEventListener("robin-hound-relay", ({ detail }) => detail.to === address && receive(detail.reply), { signal });
  stage.look();
  return () => {
    clearInterval(timer);
    ending.abort();
  };
}

export default { render };
