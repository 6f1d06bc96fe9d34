// What JupyterLab loads (tutor/notebook/extension.py). It has the form that a bundler would give it, without one.

import { Presenter } from "./presenter.js";

/** One of JupyterLab's own packages, which it shares with its extensions. */
async function sharedPackage(shared, name) {
  const [version] = Object.values(shared[name]);
  return (await version.get())();
}

async function pluginWith(shared, settings) {
  const { INotebookTracker, NotebookActions } = await sharedPackage(shared, "@jupyterlab/notebook");
  const { Widget } = await sharedPackage(shared, "@lumino/widgets");

  async function present(panel) {
    await panel.context.ready;
    if (panel.model.getMetadata("robin_hound")) new Presenter(panel, settings, { NotebookActions, Widget });
  }

  function activate(_lab, notebooks) {
    document.head.append(Object.assign(document.createElement("style"), { textContent: settings.style }));
    notebooks.forEach(present);
    notebooks.widgetAdded.connect((_, panel) => present(panel));
  }

  return { id: `${settings.name}:presenter`, autoStart: true, requires: [INotebookTracker], activate };
}

export function register(settings) {
  let shared;
  (globalThis._JUPYTERLAB ??= {})[settings.name] = {
    init: (given) => (shared = given),
    async get() {
      const plugin = await pluginWith(shared, settings);
      return () => ({ __esModule: true, default: plugin });
    },
  };
}
