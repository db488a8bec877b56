"""The edition that runs in a browser, under Pyodide. `static/js/browser/worker.js` starts it and calls it."""
