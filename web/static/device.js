// The site's carrier: Python in a worker, and the progress in the browser's own storage.

import { startPage } from "../../tutor/static/full-screen.js";
import { Stage } from "../../tutor/static/stage.js";
import { loadParts } from "./parts.js";
import { DeviceStorage } from "./storage.js";

const LONGEST_SILENCE = 60000; // milliseconds; a worker that runs out of memory may die without a word
const FETCHING = 0.45; // its share of the progress bar

class Device {
  constructor(el, settings) {
    this.settings = settings;
    this.storage = new DeviceStorage();
    this.stage = new Stage(el, settings, (message) => this.enqueue(() => this.converse(message)));
    this.queue = Promise.resolve();
    this.enqueue(() => this.start());
    this.stage.look();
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
    this.stage.tell(this.settings.failed);
    document.querySelector(".rh-waiting progress")?.remove();
  }

  showProgress(share) {
    this.expectNews();
    document.querySelector(".rh-waiting progress")?.setAttribute("value", share);
  }

  async start() {
    this.storage.read();
    const files = await loadParts(this.settings.parts, (share) => this.showProgress(share * FETCHING));
    this.worker = new Worker(URL.createObjectURL(new Blob([this.settings.worker], { type: "text/javascript" })));
    await this.ask({ files }, Object.values(files));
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

  /** Python first gets what other tabs have stored, and afterwards its changes are stored. */
  async converse(message, cannotWrite = false) {
    if (!this.hasStarted) return;
    const found = await this.storage.read();
    const { toStore, bookmark } = await this.ask({
      message,
      stored: found && found.revision !== this.revision ? found.bytes : undefined,
      bookmark: this.storage.bookmark,
      isConfirmed: this.isStored,
      isRefused: cannotWrite || !found,
    });
    this.storage.bookmark = bookmark;
    this.revision = found?.revision ?? this.revision;
    const outcome = toStore && found && !cannotWrite ? await this.storage.write(toStore, this.revision) : undefined;
    this.isStored = outcome === true;
    if (this.isStored) this.revision++;
    // Another tab came first, so the changes are made again. Or the disk is full, and Robin says so.
    else if (outcome !== undefined) await this.converse({ step: this.stage.scene.step }, outcome === null);
  }
}

startPage(Device);
