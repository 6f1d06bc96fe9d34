// Run by Node.js while the site is built: `node compile.mjs FOLDER`. web/bytecode.py fills that folder.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const python = await loadPyodide({ indexURL: folder });
python.FS.mkdir("/build");
python.FS.mount(python.FS.filesystems.NODEFS, { root: folder }, "/build");
python.runPython(`import sys; sys.path.insert(0, "/build"); from robin_hound.web.device.compiling import compile_loaded
compile_loaded("/build/compiled")`);
