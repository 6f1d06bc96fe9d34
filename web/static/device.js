// The site's carrier: Python in a worker, and the progress in the browser's own storage.

import { startPage } from "../../pages/static/full-screen.js";
import { Stage } from "../../pages/static/stage.js";
import { TabBookmark } from "./bookmark.js";
import { allowCarrying } from "./carrying.js";
import { loadParts } from "./parts.js";
import { askToKeep, DeviceStorage } from "./storage.js";

const LONGEST_SILENCE = 60000; // milliseconds; a worker that runs out of memory may die without a word
const PATIENCE_FOR_A_LANGUAGE = 3000;
const FETCHING = 0.45; // its share of the progress bar
const isFirefox = !navigator.userAgent.includes("AppleWebKit"); // the one that asks its user before it keeps storage
// Every browser on iOS is Safari inside. An iPad may claim to be a Mac, and a worker cannot ask about touch.
const isIos = /^(iP|Mac)/.test(navigator.platform) && navigator.maxTouchPoints > 1;
const isSafari = isIos || !(isFirefox || navigator.userAgent.includes("Chrome/"));

class Device {
  constructor(el, settings) {
    this.settings = settings;
    this.storage = new DeviceStorage();
    this.bookmark = new TabBookmark();
    this.stage = new Stage(el, settings, (message) => this.enqueue(() => this.converse(message)));
    this.queue = Promise.resolve();
    this.enqueue(() => this.start());
    this.stage.look();

    const catchUp = () => this.enqueue(() => this.look());
    try {
      this.otherTabs = new BroadcastChannel("robin-hound");
      this.otherTabs.onmessage = catchUp;
    } catch {
      // A browser that refuses storage may refuse this too.
    }
    // A tab that was asleep has heard nothing.
    addEventListener("focus", catchUp);
    document.addEventListener("visibilitychange", () => document.hidden || catchUp());
    allowCarrying(el, (toLoad) => this.enqueue(() => this.look({ toLoad })));
  }

  enqueue(work) {
    this.queue = this.queue
      .then(async () => {
        this.expectNews();
        await work();
      })
      .catch((error) => this.fail(error))
      .finally(() => clearTimeout(this.watchdog));
  }

  expectNews() {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => this.fail("no answer"), LONGEST_SILENCE);
  }

  fail(reason) {
    console.error(reason);
    this.stage.tell(this.settings.offline ? this.settings.failedOnline : this.settings.failedFile);
    document.querySelector(".rh-waiting progress")?.remove();
  }

  showProgress(share) {
    this.expectNews();
    document.querySelector(".rh-waiting progress")?.setAttribute("value", share);
  }

  async start() {
    this.storage.read();
    const { parts, lang } = this.settings;
    const first = parts.filter((part) => !part.isLater);
    const files = await loadParts(first, (share) => this.showProgress(share * FETCHING));
    const script = new Blob([this.settings.worker], { type: "text/javascript" });
    this.worker = new Worker(URL.createObjectURL(script));
    const starting = this.ask({ files, lang, avoidsWasmGc: isSafari }, Object.values(files));
    // The other languages come while Python starts and the network is idle. One that does not is left off the menu.
    const others = parts.filter((part) => part.isLater).map((part) => loadParts([part], () => {}).catch(console.warn));
    await starting;
    const inTime = (part) => Promise.race([part, new Promise((done) => setTimeout(done, PATIENCE_FOR_A_LANGUAGE))]);
    await this.ask({ languages: Object.assign({}, ...(await Promise.all(others.map(inTime)))) });
    this.hasStarted = true;
    if (this.settings.offline) navigator.serviceWorker?.register(this.settings.offline).catch(console.warn);
  }

  ask(question, handedOver) {
    return new Promise((done, fail) => {
      this.worker.onerror = fail;
      this.worker.onmessage = ({ data }) => {
        if (data.progress) this.showProgress(FETCHING + data.progress * (1 - FETCHING));
        else if (data.reply) this.heard(JSON.parse(data.reply));
        else if (data.done) done(data.done);
        else fail(data.failure);
      };
      this.worker.postMessage(question, handedOver);
    });
  }

  heard(reply) {
    this.stage.tell("");
    this.stage.receive(reply);
  }

  /** Without a tap. */
  async look(more) {
    if (this.stage.scene) await this.converse({ step: this.stage.scene.step }, more);
  }

  /** Python first gets what other tabs have stored, and afterwards its changes are stored. */
  async converse(message, { toLoad, hasFailedToWrite } = {}) {
    if (!this.hasStarted) return;
    const found = await this.storage.read();
    const isErased = found && this.bookmark.noteErasure(found.erasedAt);
    const isChanged = found && (isErased || found.revision !== this.revision);
    const trouble = !found || hasFailedToWrite ? this.storage.trouble : undefined;
    const { toStore, erasure, bookmark } = await this.ask({
      message,
      toLoad,
      stored: isChanged ? found.bytes : undefined,
      bookmark: this.bookmark.read(),
      isConfirmed: this.isStored,
      isErased,
      trouble,
    });
    this.bookmark.write(bookmark);
    this.revision = found?.revision ?? this.revision;
    this.isStored = false;
    if (erasure) await this.erase(erasure);
    else if (toStore && !trouble) await this.store(toStore);
  }

  async store(bytes) {
    const outcome = await this.storage.write(bytes, this.revision);
    // Another tab came first, so the changes are made again. Or the disk is full, and Robin says so.
    if (!outcome) return this.look({ hasFailedToWrite: outcome === null });
    this.isStored = true;
    this.revision++;
    if (!isFirefox && !this.hasAskedToKeep) askToKeep();
    this.hasAskedToKeep = true;
  }

  /** This tab learns of the erasure as the others do: by reading it back. */
  async erase(bytes) {
    const isErased = await this.storage.erase(bytes);
    if (isErased) this.otherTabs?.postMessage("erased");
    await this.look({ hasFailedToWrite: !isErased });
  }
}

startPage(Device);
