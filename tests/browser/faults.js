// What is wrong with how the page is drawn, as sentences. `named` are the faces that a text names.
window.faults = async (named) => {
  // A resize is noticed in one frame, and painted in the next.
  for (const _ of "12") await new Promise(requestAnimationFrame);
  const found = [];
  const shows = (each) =>
    each.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    // All but the first are further down in something that scrolls.
    !each.closest(
      ".unseen, .replay-tools, .replay-marks, .takeaway, .move-list, .result-story .minor",
    );
  const all = (selector, root = document) => [...root.querySelectorAll(selector)].filter(shows);
  const name = (each) => each.id || each.dataset.card || each.textContent.trim().slice(0, 20);
  const boxes = new Map();
  const box = (each) => boxes.get(each) ?? boxes.set(each, each.getBoundingClientRect()).get(each);
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  const within = (inner, outer) =>
    Math.max(outer.left - inner.left, inner.right - outer.right) <= 1 &&
    Math.max(outer.top - inner.top, inner.bottom - outer.bottom) <= 2;

  const dialog = document.querySelector("dialog[open]");
  const cards = dialog ? [] : all("[data-card]");
  const parts = dialog
    ? [dialog, ...all("button", dialog)]
    : all(`#table button:not([data-slot]), #counters div, #foundation, .sheet, .sheet h2,
        #panel-text, #replay-caption, #arrow-tag, #arrow-head`);
  for (const [at, part] of [...parts, ...cards].entries()) {
    if (!within(box(part), box(document.body))) found.push(`${name(part)} is off the screen`);
    for (const other of [...parts, ...cards].slice(at + 1)) {
      const together = part.contains(other) || part.dataset.column === (other.dataset.column ?? "");
      if (part.contains(other) && !within(box(other), box(part))) {
        found.push(`${name(other)} is cut off`);
      } else if (!together && overlap(box(part), box(other))) {
        found.push(`${name(part)} overlaps ${name(other)}`);
      }
    }
  }

  for (const part of parts.filter((each) => each.id !== "stock" && each !== dialog)) {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const range = new Range();
      range.selectNode(walker.currentNode);
      const spills = [...range.getClientRects()].some((line) => !within(line, box(part)));
      if (spills && shows(walker.currentNode.parentElement)) {
        found.push(`“${range}” spills from ${name(part)}`);
      }
    }
  }

  const isCramped = innerHeight <= 520 && (innerWidth < 560 || innerWidth <= 1.2 * innerHeight);
  if (!isCramped) found.push(...window.crowding(dialog ?? document.getElementById("table")));

  for (const card of cards.filter((each) => named.includes(each.dataset.card))) {
    const suit = box(card.querySelector(".index .icon"));
    // The unseen shield against a double tap may still lie where Continue was pressed.
    const stack = document.elementsFromPoint(suit.right - 2, suit.bottom - 1);
    const reached = stack.find((each) => !each.matches(".shield"))?.closest(".card");
    if (reached !== card || suit.height < 7 || !shows(card.querySelector(".index")))
      found.push(`${name(card)} cannot be read`);
  }
  return found;
};

// Controls that are too small for a finger, labels that touch, and words against a shelf's edge.
window.crowding = (root) => {
  const found = [];
  const shows = (each) =>
    each.checkVisibility({ visibilityProperty: true }) && !each.closest(".unseen, .move-list");
  const name = (each) => each.id || each.ariaLabel || each.textContent.trim().slice(0, 20);
  const lines = (element) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const boxes = [];
    while (walker.nextNode()) {
      const range = new Range();
      range.selectNode(walker.currentNode);
      if (shows(walker.currentNode.parentElement)) boxes.push(...range.getClientRects());
    }
    return boxes.filter(({ width }) => width > 0);
  };
  const controls = [...root.querySelectorAll("button:not([data-slot]), input, select, summary")]
    .filter(shows)
    .map((each) => (each.matches("input") && each.closest("label")) || each);
  for (const [at, control] of controls.entries()) {
    const { width, height } = control.getBoundingClientRect();
    // Seven keys or days to a row cannot be so wide on the narrowest phones.
    const least = innerWidth < 375 && control.closest(".days, .keypad") ? 34 : 43.5;
    if (Math.min(width, height) < least) found.push(`${name(control)} is too small`);
    const [one, other] = [control, controls[at + 1]].map((each) => (each ? lines(each) : []));
    const touches = (a, b) =>
      Math.max(b.left - a.right, a.left - b.right) < 4 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
    if (one.some((a) => other.some((b) => touches(a, b)))) found.push(`${name(control)} touches`);
  }
  for (const shelf of [...root.querySelectorAll(".shelf")].filter(shows)) {
    const { left, right } = shelf.getBoundingClientRect();
    if (lines(shelf).some((line) => line.left < left + 8 || line.right > right - 8)) {
      found.push(`words reach the edge of ${name(shelf)}`);
    }
  }
  return found;
};
