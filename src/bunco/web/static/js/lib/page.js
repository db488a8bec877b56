// What the server put in the page.

export const given = JSON.parse(document.getElementById("given").textContent);
export const app = document.getElementById("app");
