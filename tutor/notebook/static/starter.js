// Whether a notebook's tables still have a kernel behind them, and bringing them back.

const WIDGET = "application/vnd.jupyter.widget-view+json";

const widgetsOf = (cell) => cell.model.outputs.toJSON().flatMap((output) => output.data?.[WIDGET]?.model_id ?? []);

export class Starter {
  /** `onChange` hears when `isAsleep` may have changed. */
  constructor(panel, NotebookActions, onChange) {
    Object.assign(this, { panel, NotebookActions, onChange });
    this.session = panel.sessionContext;
    this.isStarting = false;
    this.hasLostKernel = false;
    this.lost = new Set(); // the ids of widgets that the kernel does not know
    this.session.kernelChanged.connect(() => this.askKernel(), panel);
    this.session.statusChanged.connect((_, status) => /restarting|dead/.test(status) && this.loseKernel(), panel);
    this.session.connectionStatusChanged.connect((_, status) => status === "connected" && this.askKernel(), panel);
    NotebookActions.executed.connect((_, { notebook }) => notebook === panel.content && this.hasRun(), panel);
    this.askKernel();
  }

  get code() {
    return this.panel.content.widgets.filter((cell) => cell.model.type === "code");
  }

  get isAsleep() {
    if (this.isStarting) return false;
    const hasNeverRun = this.code.every((cell) => cell.model.executionCount === null);
    return this.hasLostKernel || hasNeverRun || this.code.some((cell) => this.isLost(cell));
  }

  isLost(cell) {
    return this.lost.size > 0 && cell.model.type === "code" && widgetsOf(cell).some((id) => this.lost.has(id));
  }

  hasRun() {
    this.hasLostKernel = false;
    if (!this.isStarting) this.onChange();
  }

  loseKernel() {
    this.hasLostKernel = true;
    this.lost = new Set(this.code.flatMap(widgetsOf));
    this.onChange();
  }

  /** After a reload the kernel may still have them all. A notebook that was opened again has a new one. */
  async askKernel() {
    await this.session.ready;
    const kernel = this.session.session?.kernel;
    if (!kernel) return this.loseKernel();
    const shown = this.code.flatMap(widgetsOf);
    const reply = await kernel.requestCommInfo({ target_name: "jupyter.widget" }).catch(() => null);
    if (!reply) return; // that kernel has gone, and the next one will be asked
    this.lost = new Set(shown.filter((id) => !(id in reply.content.comms)));
    this.onChange();
  }

  /** JupyterLab's Run All Cells runs nothing if it comes before the kernel, and scrolls to the notebook's end. */
  async start() {
    if (this.isStarting) return;
    this.isStarting = true;
    this.onChange();
    try {
      await this.session.ready;
      await this.haveKernel();
      await this.NotebookActions.runCells(this.panel.content, this.code, this.session);
    } finally {
      this.isStarting = false;
      if (!this.panel.isDisposed) this.onChange();
    }
  }

  /** The last one may have been shut down, or have ended with its server. */
  async haveKernel() {
    const kernel = this.session.session?.kernel;
    if (kernel && kernel.status !== "dead" && kernel.connectionStatus !== "disconnected") return;
    await this.session.changeKernel({ name: this.session.specsManager.specs.default });
  }
}
