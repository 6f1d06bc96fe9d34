// A server's carrier: a WebSocket that is made anew whenever it closes or falls silent. The server knows where we were.

// In milliseconds.
const TICK = 500;
const HEARTBEAT = 4000; // a sleeping tablet's socket dies without a word, so we keep asking
const PATIENCE = 8000;
const PATIENCE_FOR_PICTURES = 45000; // a teacher's photo on a slow network
const UNNOTICED_GAP = 2500;
const LONGEST_PAUSE = 3000;
const FORBIDDEN = 403;

/** One that outlasts a reload: in `sessionStorage` for this tab, in `localStorage` for all tabs of this device. */
function lastingId(storage, key) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    if (!/^[0-9a-f]{32}$/.test(window[storage].getItem(key))) window[storage].setItem(key, fresh);
    return window[storage].getItem(key);
  } catch {
    return fresh; // storage is refused: all works but coming back after a reload
  }
}

export class Connection {
  /** `Kind` is a kind of `Talk`. */
  constructor(el, settings, Kind) {
    this.settings = settings;
    const who = `page=${lastingId("sessionStorage", "robin-hound-page")}&device=${lastingId("localStorage", "robin-hound-device")}`;
    this.address = `${location.origin.replace("http", "ws")}/${settings.socket}&${who}`;
    this.stage = new Kind(el, settings, (message) => this.send(message));
    // With the server away, a reload would end on the browser's own error page.
    this.stage.display.reload = async () => ((await this.knock()) ? location.reload() : this.wake());
    this.failures = 0;
    this.lostAt = performance.now() + PATIENCE - UNNOTICED_GAP; // the first connection gets the full patience
    this.connect();
    setInterval(() => this.check(), TICK);
    for (const event of ["online", "pageshow", "visibilitychange"]) addEventListener(event, () => this.wake());
  }

  connect() {
    this.heardAt = performance.now();
    this.socket = Object.assign(new WebSocket(this.address), {
      onopen: () => {
        this.stage.forget();
        this.stage.look();
      },
      onmessage: ({ data }) => this.heard(JSON.parse(data)),
      onclose: ({ reason }) => this.lost(reason),
    });
  }

  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  heard(reply) {
    this.heardAt = performance.now();
    this.failures = 0;
    this.lostAt = this.refusal = null;
    this.stage.tell("");
    this.stage.receive(reply);
  }

  /** `reason` is the server's, if it closed the socket on purpose. */
  lost(reason = "") {
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = null;
    if (reason === "outdated") return location.reload();
    this.lostAt ??= performance.now();
    // Two tabs that took each other's place would do so for ever. Chance keeps a class from knocking all at once.
    const pause = reason === "elsewhere" ? Infinity : Math.min(LONGEST_PAUSE, 250 * 2 ** this.failures++);
    this.retryAt = performance.now() + pause * (1 - Math.random() / 2);
    if (reason in this.settings.refusals) this.refusal = reason;
    else this.findOutWhy();
  }

  /** The server's answer for this page, or null. */
  knock() {
    return fetch(location.href, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(PATIENCE) }).catch(() => null);
  }

  /** A browser does not tell why a socket failed, but it does for a page. */
  async findOutWhy() {
    const answer = await this.knock();
    const hasEnded = !answer && this.refusal === "ended"; // a server that has said goodbye is not missed
    if (this.lostAt === null || this.retryAt === Infinity || hasEnded) return;
    this.refusal = answer?.status === FORBIDDEN ? "closed" : null;
  }

  wake() {
    if (this.socket) this.stage.look();
    else if (this.retryAt !== Infinity) this.retryAt = 0;
  }

  check() {
    const { stage, settings } = this;
    const now = performance.now();
    const isOpen = this.socket?.readyState === WebSocket.OPEN;
    const silence = Math.min(now - this.heardAt, isOpen ? stage.waited : Infinity);
    if (!this.socket) {
      if (now >= this.retryAt) this.connect();
    } else if (silence > (isOpen && stage.questions.has("art") ? PATIENCE_FOR_PICTURES : PATIENCE)) {
      this.lostAt ??= this.heardAt;
      this.lost();
    } else if (now - this.heardAt > HEARTBEAT) stage.look();
    const isGone = this.lostAt === null ? silence > PATIENCE : now - this.lostAt > UNNOTICED_GAP;
    stage.tell(settings.refusals[this.refusal] ?? (isGone ? settings.offline : ""));
  }
}
