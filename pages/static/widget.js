// The script of a table in a notebook.

import { renderInNotebook } from "./notebook.js";
import { Stage } from "./stage.js";

export default { render: (view) => renderInNotebook(view, Stage) };
