// The notebook's carrier. A model that took anywidget over two seconds to set up still sends, but never hears again.
// So until ours has been heard from, we ask for the replies to come by a relay too (pages/carriers/relay.py).

import { element } from "./dom.js";
import { page } from "./page.js";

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

/** Reloading the page would bring no table back. JupyterLab obeys a click on whatever names one of its commands. */
function runAllCells(el) {
  const link = element("button", "", { "data-commandlinker-command": "notebook:run-all-cells", hidden: "" });
  el.append(link);
  link.click();
  link.remove();
}

/** `Kind` is a kind of `Talk`. */
export function renderInNotebook({ model, el }, Kind) {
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
    heardAt = page.heardAt = performance.now();
    stage.receive(reply);
    if (stage.waited < PATIENCE) stage.tell("");
  }

  /** Tables in view start at once, and the others one by one: all at once, they choke a slow laptop. */
  function start() {
    if (!stage.scene) stage.look();
  }

  function check() {
    const now = performance.now();
    if ([...page.stages].every((each) => !each.questions.size)) start();
    for (const question of stage.questions.values()) {
      question.retryAt ??= question.since + FIRST_RETRY;
      // While replies keep coming, the page is only slow, and ours is probably on its way.
      if (now < question.retryAt + (now - page.heardAt < FIRST_RETRY ? LONGEST_RETRY : 0)) continue;
      question.retryAt = now + Math.min(now - question.since, LONGEST_RETRY);
      send(question.message, true);
    }
    if (stage.notice && now - heardAt > NOTICE_CHECK) stage.look();
    stage.fetchArt();
    stage.tell(stage.waited > PATIENCE ? settings.silent : "");
  }

  addStyle(settings.style);
  el.append(Object.assign(element("style", ""), { textContent: settings.hideAdvice }));
  const stage = new Kind(el, settings, send, signal);
  stage.display.reload = () => runAllCells(el);
  const timer = setInterval(check, TICK);
  model.on("msg:custom", (reply) => {
    hears = true;
    receive(reply);
  });
  addEventListener("robin-hound-relay", ({ detail }) => detail.to === address && receive(detail.reply), { signal });
  const sight = new IntersectionObserver((changes) => changes.at(-1).isIntersecting && start());
  sight.observe(stage.display.root);
  return () => {
    sight.disconnect();
    clearInterval(timer);
    ending.abort();
  };
}
