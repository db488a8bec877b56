// @ts-check

/** A request that was refused or got no answer. Its message is fit to show; scripts go by its code. */
export class Problem extends Error {
  /**
   * @param {number} status The HTTP status, or 0 when the server could not be reached.
   * @param {{ detail: string, code?: string, field?: string }} body The server's refusal.
   */
  constructor(status, { detail, code, field }) {
    super(detail);
    this.status = status;
    /** Such as "late" or "not_yours". */
    this.code = code;
    /** The part of the request that is at fault, such as "rules.goal". */
    this.field = field;
  }

  /** Whether the same request may succeed later. */
  get isTransient() {
    return this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}
