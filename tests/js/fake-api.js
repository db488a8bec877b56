import { setImmediate } from "node:timers/promises";
import { Problem } from "../../src/bunco/web/static/js/lib/problem.js";

/** Stands in for `call`. Each request waits until the test answers it, oldest first. */
export class FakeApi {
  /** Every request so far, as `{ method, path, body }`. */
  requests = [];
  #unanswered = [];

  call = (method, path, body) => {
    this.requests.push({ method, path, body: structuredClone(body) });
    return new Promise((resolve, reject) => this.#unanswered.push({ resolve, reject }));
  };

  async answer(json) {
    this.#unanswered.shift().resolve(json);
    await setImmediate();
  }

  async refuse(status, code, detail = "No.") {
    this.#unanswered.shift().reject(new Problem(status, { detail, code }));
    await setImmediate();
  }

  dropConnection() {
    return this.refuse(0);
  }
}
