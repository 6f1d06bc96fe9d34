// The script of a desk in a notebook.

import { renderInNotebook } from "../../static/notebook.js";
import { Desk } from "./desk.js";

export default { render: (view) => renderInNotebook(view, Desk) };
