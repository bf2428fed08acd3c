// Runs sheetgen under Pyodide, from the site's own files.
import { loadPyodide } from "../runtime/pyodide.mjs";

const runtime = new URL("../runtime/", import.meta.url);
let python;
let maker;
let lastHeard = 0;

function progress(done, total) {
  if (done && performance.now() - lastHeard < 100) return;
  lastHeard = performance.now();
  postMessage({ progress: [done, total] });
}

async function archive(name) {
  // A rebuilt site has new layouts, so a cached copy is checked first.
  const response = await fetch(new URL(name, runtime), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name} did not load (${response.status}). Try again.`);
  return response.arrayBuffer();
}

async function start() {
  let code;
  [python, code] = await Promise.all([loadPyodide({ indexURL: runtime.href }), archive("sheetgen.zip")]);
  python.unpackArchive(code, "zip"); // into the working folder, from which Python imports
  python.FS.mkdirTree(`${python.FS.cwd()}/own`);
  return python.pyimport("sheetgen.site.browser").Maker("own", progress);
}

// Most sheets have no pictures, so those are fetched only once Python finds their folder missing.
async function answer(request) {
  try {
    return maker.answer(request);
  } catch (error) {
    if (!/FileNotFoundError.*\/pictures\//.test(error.message)) throw error;
    python.unpackArchive(await archive("pictures.zip"), "zip");
    return maker.answer(request);
  }
}

onmessage = async ({ data }) => {
  try {
    maker ??= await start();
    progress(0, 0);
    postMessage(JSON.parse(await answer(JSON.stringify(data))));
  } catch (error) {
    console.error(error);
    postMessage({ fault: String(error.message ?? error).trim().split("\n").pop() });
  }
};
