// Python in a worker. The page hands over all its files, so this asks for nothing, and runs from a disk as from a server.

const HOME = "/robin-hound";
const NOWHERE = "https://pyodide.invalid/";
let python, visit, usualLanguage;

// Not as a blob, which WebKit does not let this worker read when the page is on a disk.
function moduleOf(bytes) {
  const source = new TextDecoder().decode(bytes);
  return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`);
}

/** Pyodide has two small modules that use wasm-gc, which has crashed iOS. It takes JavaScript where they do not compile. */
function refuseWasmGc() {
  function check(bytes) {
    const usesGc = /Jsv_GetError_import|trampoline_call/.test(new TextDecoder().decode(bytes));
    if (usesGc) throw new WebAssembly.CompileError("wasm-gc");
    return bytes;
  }
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(check(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(check(bytes)) });
}

async function start({ files, lang, avoidsWasmGc }) {
  usualLanguage = lang;
  if (avoidsWasmGc) refuseWasmGc();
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
  keep(Object.entries(files).filter(([name]) => name === "tutor.zip" || name.endsWith(".pickle")));
  python.runPython(`import gc, sys, zipfile
sys.dont_write_bytecode = True
gc.set_threshold(50_000)
zipfile.ZipFile("${HOME}/tutor.zip").extractall("${HOME}")
sys.path.insert(0, "${HOME}")
from robin_hound.web.device.visit import DeviceVisit`);
  postMessage({ progress: 0.9 });
}

function keep(files) {
  for (const [name, bytes] of files) python.FS.writeFile(`${HOME}/${name}`, new Uint8Array(bytes));
}

const asBytes = (array) => array && python.runPython("lambda array: array.to_bytes()")(array);

function asArray(bytes) {
  const array = bytes?.toJs();
  bytes?.destroy();
  return array;
}

/** `stored` comes only when it is not what Python has. */
function answer({ message, toLoad, stored, bookmark, isConfirmed, isErased, trouble }) {
  if (isConfirmed) visit.file.drop_changes();
  if (isErased) visit?.forget();
  if (stored) visit?.file.start_from(asBytes(stored));
  visit ??= python.globals.get("DeviceVisit")(HOME, usualLanguage, asBytes(stored), bookmark);
  visit.file.trouble = trouble;
  if (toLoad) visit.load(asBytes(toLoad));
  visit.answer(JSON.stringify(message), (reply) => postMessage({ reply }));
  return { toStore: asArray(visit.file.to_store()), erasure: asArray(visit.corner?.erasure), bookmark: visit.bookmark() };
}

onmessage = async ({ data }) => {
  try {
    if (data.files) await start(data);
    else if (data.languages) keep(Object.entries(data.languages));
    postMessage({ done: data.message ? answer(data) : {} });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
