// The notebook's start button, in our own JupyterLab. Anywhere else it is a plain Run All Cells, which runs nothing
// if it comes before the kernel, and leaves the page scrolled to its end.

export async function start(event) {
  const lab = globalThis.jupyterapp;
  if (!lab) return;
  event.stopPropagation();
  const button = event.currentTarget;
  button.disabled = true;
  button.style.opacity = 0.5;
  await lab.restored;
  const panel = [...lab.shell.widgets("main")].find((each) => each.node.contains(button));
  await panel.sessionContext.ready;
  lab.commands.execute("notebook:run-all-cells");
  await new Promise(requestAnimationFrame);
  panel.content.activeCellIndex = 0;
  panel.content.scrollToItem(0);
}
