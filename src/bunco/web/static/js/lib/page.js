// What the server put in the page.

export const given = JSON.parse(document.getElementById("given").textContent);
export const app = /** @type {HTMLElement} */ (document.getElementById("app"));
