// A grown-up's side of the conversation (pages/desk/conversation.py). No click is lost: each waits for the one before.

import { element } from "../../static/dom.js";
import { Talk } from "../../static/talk.js";
import { Form } from "./form.js";

const WATCH = 1000; // milliseconds

async function inBase64(blob) {
  const reader = new FileReader();
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(blob));
  return reader.result.slice(reader.result.indexOf(",") + 1);
}

export class Desk extends Talk {
  constructor(el, settings, send, signal) {
    super(settings, send, signal);
    this.piece = settings.piece;
    this.unsent = new Set();
    this.display = new Form(el, settings, this, signal);
    const watch = setInterval(() => this.display.isWatching && this.look(), WATCH);
    signal?.addEventListener("abort", () => clearInterval(watch));
    signal?.addEventListener("abort", () => send({ leaving: true }));
    addEventListener("pagehide", () => send({ leaving: true }), { signal });
    addEventListener("focus", () => this.look(), { signal });
  }

  /** What was waiting was meant for the conversation that has ended. */
  forget() {
    super.forget();
    this.jobs = [];
    this.awaited = null;
  }

  look() {
    if (!this.jobs.length) super.look();
  }

  tap(action) {
    this.queue(() => this.act(action));
  }

  upload(verb, files) {
    files.forEach((file, done) => this.queueFile({ verb, file, done, total: files.length }));
  }

  queueFile(upload) {
    const { verb, file, done, total } = upload;
    this.unsent.add(upload);
    this.queue(async () => {
      // A file that cannot be read, such as a folder, arrives empty, and Python says so.
      await this.sendFile(file, done, total).catch(() => this.sendFile(new File([], file.name), done, total));
      await this.act(`${verb}:${total - done - 1}`);
      this.unsent.delete(upload);
    });
  }

  /** Files go on to the next conversation: a phone may lose its socket while its camera is open. */
  receiveScene(scene) {
    const isFirst = !this.scene;
    super.receiveScene(scene);
    if (isFirst) for (const upload of this.unsent) this.queueFile(upload);
  }

  download(key, name) {
    this.queue(async () => {
      const pieces = [];
      for (let at = 0, size = 1; at < size; at += this.piece) {
        const reply = await this.exchange("file", { download: key, at }, (each) => each.downloaded === key && each.at === at);
        if (!(size = reply.size)) return; // it is no longer offered
        pieces.push(Uint8Array.from(atob(reply.data), (letter) => letter.charCodeAt(0)));
        this.display.progress(at, size);
      }
      const href = URL.createObjectURL(new Blob(pieces, { type: name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream" }));
      element("a", "", { href, download: name }).click();
    });
  }

  async sendFile(file, done, total) {
    const upload = Math.random().toString(36).slice(2);
    const { jobs } = this;
    let at = 0;
    do {
      this.display.progress(done + at / (file.size || 1), total);
      const data = await inBase64(file.slice(at, at + this.piece));
      if (jobs !== this.jobs) await new Promise(() => {}); // its conversation has ended meanwhile
      const message = { upload, name: file.name, size: file.size, at, data: at < file.size ? data : "" };
      ({ at } = await this.exchange("file", message, (reply) => reply.uploaded === upload));
    } while (at < file.size);
  }

  act(action) {
    const { step } = this.scene;
    return this.exchange("scene", { step, action }, (reply) => reply.scene?.step > step);
  }

  exchange(kind, message, fits) {
    return new Promise((resolve) => {
      this.awaited = { kind, fits, resolve };
      this.ask(kind, message);
    });
  }

  async queue(job) {
    const { jobs } = this;
    if (!this.scene || jobs.push(job) > 1) return;
    this.display.busy(true);
    for (; jobs.length; jobs.shift()) await jobs[0]();
    this.display.busy(false);
  }

  receive(reply) {
    if ("progress" in reply) {
      for (const question of this.questions.values()) question.since = performance.now();
      if (reply.progress) this.display.progress(...reply.progress);
    } else if (!("uploaded" in reply || "downloaded" in reply)) super.receive(reply);
    if (reply.news && !this.hasOpenTap) this.questions.delete("scene");
    if (!this.awaited?.fits(reply)) return;
    const { kind, resolve } = this.awaited;
    this.awaited = null;
    this.questions.delete(kind);
    resolve(reply);
  }
}
