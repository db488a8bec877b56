// Runs in a page, and lists whatever keeps it from being whole. With a dialog open, it looks only at that.
(within) => {
  const SLACK_PX = 1.5;
  /** A name may end in "…" where that keeps a row on one line, if this much of it shows. */
  const MIN_SHORTENED_EM = 5;
  /** A word of up to this many letters must not be broken across lines. */
  const MAX_UNBROKEN_LETTERS = 9;
  const MAX_PINNED_SHARE = 0.4;

  const root = document.querySelector("dialog[open]") ?? document.querySelector(within);
  const screenWidth = document.documentElement.clientWidth;
  const faults = new Set();
  const report = (fault, node) => {
    const where = node.closest("[class]")?.className ?? "";
    faults.add(`${fault}: “${node.textContent.trim().slice(0, 30)}” <${node.localName}> in .${where}`);
  };
  const shown = (node) => node.checkVisibility({ opacityProperty: true }) && !node.closest(".unseen, .fanfare");
  const ancestry = (node) => (node && node !== root.parentElement ? [node, ...ancestry(node.parentElement)] : []);
  const isPinned = (node) => node !== root && ["sticky", "fixed"].includes(getComputedStyle(node).position);
  const rectsOf = (text, start = 0, end = text.length) => {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    return [...range.getClientRects()].filter((rect) => rect.width > 0);
  };

  const elements = [root, ...root.querySelectorAll("*")].filter(shown);
  if (document.documentElement.scrollWidth > screenWidth + SLACK_PX) faults.add("the page scrolls sideways");
  for (const node of elements.filter((node) => !node.matches("input, select, textarea"))) {
    const scrolls = ["auto", "scroll"].includes(getComputedStyle(node).overflowX);
    if (scrolls && node.scrollWidth > node.clientWidth + SLACK_PX) report("scrolls sideways", node);
    if (isPinned(node) && node.offsetHeight > innerHeight * MAX_PINNED_SHARE) report("covers the screen", node);
  }

  /** The part of a line of text that shows, after reporting any box that cuts it off or that it spills from. */
  function visiblePart(rect, parent) {
    const em = parseFloat(getComputedStyle(parent).fontSize);
    // A line's box is taller than its letters, and lines are set close, so only its middle counts.
    const middle = (rect.top + rect.bottom) / 2;
    const half = Math.max(rect.height / 2 - 0.3 * em, 0);
    const line = { left: rect.left, right: rect.right, top: middle - half, bottom: middle + half };
    for (const node of ancestry(parent)) {
      const style = getComputedStyle(node);
      const box = node.getBoundingClientRect();
      if (style.position === "absolute" || ["auto", "scroll"].includes(style.overflowY)) break;
      const painted = style.backgroundColor !== "rgba(0, 0, 0, 0)" || style.backgroundImage !== "none";
      if (style.display === "inline" || !(painted || style.overflowX === "hidden")) continue;
      if (style.textOverflow === "ellipsis" && box.width >= MIN_SHORTENED_EM * em) {
        line.right = Math.min(line.right, box.right);
      }
      const beyond = [box.left - line.left, line.right - box.right, box.top - line.top, line.bottom - box.bottom];
      if (Math.max(...beyond) > SLACK_PX) report("does not fit its box", parent);
    }
    if (line.left < -SLACK_PX || line.right > screenWidth + SLACK_PX) report("is off the screen", parent);
    return line;
  }

  const lines = [];
  for (const parent of elements.filter((node) => !node.closest("svg, textarea, select"))) {
    for (const text of [...parent.childNodes].filter((node) => node.nodeType === 3 && node.data.trim())) {
      const layer = ancestry(parent).find(isPinned);
      lines.push(...rectsOf(text).map((rect) => ({ ...visiblePart(rect, parent), parent, layer })));
      for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]+/gu)) {
        const rows = new Set(rectsOf(text, index, index + word.length).map((rect) => rect.top));
        const upright = getComputedStyle(parent).writingMode === "horizontal-tb";
        if (upright && word.length <= MAX_UNBROKEN_LETTERS && rows.size > 1) report(`breaks “${word}”`, parent);
      }
    }
  }
  for (const [place, one] of lines.entries()) {
    for (const other of lines.slice(place + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      const overlap = Math.min(across, down) > SLACK_PX && one.parent !== other.parent;
      // Other text can be scrolled out from under a bar or a notice, but the heading at the top cannot.
      const stuck = one.layer === other.layer || [one, other].some(({ parent }) => parent.closest("h1"));
      if (overlap && stuck) report(`overlaps “${other.parent.textContent.slice(0, 20)}”`, one.parent);
    }
  }

  for (const control of elements.filter((node) => node.matches("a, button, input, select, summary"))) {
    control.scrollIntoView({ block: "center" });
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (left < -SLACK_PX || right > screenWidth + SLACK_PX) report("is off the screen", control);
    else if (!control.contains(hit)) report("cannot be reached", control);
  }
  (root === document.body ? window : root).scrollTo(0, 0);
  return [...faults];
}
