// Run by Node in the workshop, while the site is built. See generator/web/bytecode.py.

import { loadPyodide } from "pyodide";

const LIBRARY = "/site-packages";

try {
  // The columns of each instruction only serve tracebacks, and would lengthen the download.
  const env = { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0", PYTHONPATH: LIBRARY };
  const pyodide = await loadPyodide({ env });
  pyodide.mountNodeFS("/workshop", ".");
  pyodide.pyimport("shutil").unpack_archive("/workshop/sources.zip", LIBRARY);
  pyodide.pyimport("importlib").invalidate_caches();
  pyodide.pyimport("generator.web.bytecode").write("/workshop/bytecode.zip");
} catch (error) {
  // Node quotes the line that threw, and Pyodide is all one line.
  throw String(error);
}
