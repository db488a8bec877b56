"""HTTP in, views out. No rule of the game lives here, nor in the JavaScript under static/."""
