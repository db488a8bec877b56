// node compile.mjs PYODIDE FOLDER OPTIMIZE: puts a .pyc beside each .py, as only Pyodide's own Python can.

import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [pyodideFolder, folder, optimize] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")));
// Tracebacks do without their column marks, which are a tenth of the download.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/source", folder);
const compiled = pyodide.runPython(`
from compileall import compile_dir
from py_compile import PycInvalidationMode

compile_dir(
    "/source", quiet=1, legacy=True, stripdir="/source", optimize=${Number(optimize)},
    invalidation_mode=PycInvalidationMode.UNCHECKED_HASH,  # with no date in it, each build gives the same bytes
)`);
process.exit(compiled ? 0 : 1);
