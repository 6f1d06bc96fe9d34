// Python in a worker. The page hands over all its files, so this asks for nothing, and runs from a disk as from a server.

const HOME = "/robin-hound";
const NOWHERE = "https://pyodide.invalid/";
let python, visit;

// Not as a blob, which WebKit does not let this worker read when the page is on a disk.
const moduleOf = (bytes) => import(`data:text/javascript;charset=utf-8,${encodeURIComponent(new TextDecoder().decode(bytes))}`);

async function start(files) {
  self.importScripts = undefined; // Pyodide refuses a classic worker, the only kind that a file on a disk may start
  self.fetch = async (address) => {
    const name = String(address).slice(NOWHERE.length);
    return new Response(files[name], { status: name in files ? 200 : 404, headers: { "Content-Type": "application/wasm" } });
  };
  const [{ loadPyodide }, runtime] = await Promise.all([moduleOf(files["pyodide.mjs"]), moduleOf(files["pyodide.asm.mjs"])]);
  const lockFileContents = new TextDecoder().decode(files["pyodide-lock.json"]);
  python = await loadPyodide({ indexURL: NOWHERE, createPyodideModule: runtime.default, lockFileContents });
  postMessage({ progress: 0.6 });
  python.FS.mkdir(HOME);
  python.FS.writeFile(`${HOME}/tutor.zip`, new Uint8Array(files["tutor.zip"]));
  python.runPython(`import gc, sys, zipfile; sys.dont_write_bytecode = True; gc.set_threshold(50_000)
zipfile.ZipFile("${HOME}/tutor.zip").extractall("${HOME}"); sys.path.insert(0, "${HOME}")
from robin_hound.web.device.visit import DeviceVisit`);
  postMessage({ progress: 0.9 });
}

const asBytes = (stored) => stored && python.runPython("lambda array: array.to_bytes()")(stored);

/** `stored` comes only when another tab has changed it. */
function answer({ message, stored, bookmark, isConfirmed, isRefused }) {
  if (isConfirmed) visit.file.confirm();
  if (visit && stored) visit.file.start_from(asBytes(stored));
  visit ??= python.globals.get("DeviceVisit")(HOME, asBytes(stored), bookmark);
  visit.file.is_refused = isRefused;
  visit.answer(JSON.stringify(message), (reply) => postMessage({ reply }));
  const changed = visit.file.to_store();
  const toStore = changed?.toJs();
  changed?.destroy();
  return { toStore, bookmark: visit.bookmark() };
}

onmessage = async ({ data }) => {
  try {
    postMessage({ done: (data.files ? await start(data.files) : answer(data)) ?? {} });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
