import { h } from "../lib/dom.js";
import { night } from "../night/night.js";

const PAGE_MS = 7000;

/** As much of a long list as fits, turning the page by itself. */
export function paged(items, pageSize) {
  const pages = Math.ceil(items.length / pageSize);
  if (pages <= 1) return [items, null];
  night.redrawIn("page", PAGE_MS - (Date.now() % PAGE_MS));
  const [page, size] = [Math.floor(Date.now() / PAGE_MS) % pages, Math.ceil(items.length / pages)];
  return [items.slice(page * size, (page + 1) * size), h("p.leaders", `Page ${page + 1} of ${pages}`)];
}
