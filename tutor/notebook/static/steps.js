// A notebook as steps. They are read from its cells, so a teacher's own cells are steps too.

const ONLY_A_HEADING = /^#{1,6} [^\n]*$/;
const HEADINGS = /^#{1,6} (.*)$|<h\d[^>]*>(.*?)<\/h\d>/gm;
const MARKS = /[\\*`]/g; // of Markdown

const isCode = (cell) => cell.model.type === "code";
const sourceOf = (cell) => cell.model.sharedModel.getSource().trim();

/** Each is a list of cells: one that shows something, after any that are only its heading. */
export function stepsOf(notebook) {
  const setUp = notebook.widgets.find(isCode);
  const steps = [];
  let cells = [];
  for (const cell of notebook.widgets) {
    if (!sourceOf(cell) || (cell === setUp && !cell.model.outputs.length)) continue;
    cells.push(cell);
    if (!isCode(cell) && ONLY_A_HEADING.test(sourceOf(cell))) continue;
    steps.push(cells);
    cells = [];
  }
  return cells.length ? [...steps, cells] : steps;
}

export const tableOf = (step) => step.at(-1).node.querySelector(".rh-stage:not(.rh-still)");

/** Where it begins and ends on the page. A table needs all the room, so its heading and its code are left out. */
export function extentOf(step) {
  const table = tableOf(step);
  const [first, last] = [table ?? step[0].node, table ?? step.at(-1).node];
  return { top: first.getBoundingClientRect().top, bottom: last.getBoundingClientRect().bottom };
}

/** From the source, since JupyterLab draws a far cell only when it has time. */
export function headingsOf(step) {
  const found = step.filter((cell) => !isCode(cell)).flatMap((cell) => [...sourceOf(cell).matchAll(HEADINGS)]);
  const markups = found.map(([, inMarkdown, inHtml]) => (inMarkdown ?? inHtml).replace(MARKS, ""));
  return markups.map((markup) => new DOMParser().parseFromString(markup, "text/html").body.textContent);
}
