// @ts-check

/** Only the outermost page has the tab's history, in either edition. */
export const tabHistory = () => (window.top ?? window).history;
