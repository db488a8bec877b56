// Pyodide as its makers ship it, with nothing to run.

import { loadPyodide } from "./pyodide.mjs";

postMessage((await loadPyodide()).runPython("1"));
