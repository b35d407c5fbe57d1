// What is wrong with how the page is drawn, as sentences. `named` are the faces that a text names.
window.faults = async (named) => {
  // A resize is noticed in one frame, and painted in the next.
  for (const _ of "12") await new Promise(requestAnimationFrame);
  const found = [];
  const shows = (each) =>
    each.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    // The last three are further down in something that scrolls.
    !each.closest(".unseen, .replay-tools, .move-list, .result-story .minor");
  const all = (selector, root = document) => [...root.querySelectorAll(selector)].filter(shows);
  const name = (each) => each.id || each.dataset.card || each.textContent.trim().slice(0, 20);
  const box = (each) => each.getBoundingClientRect();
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

  for (const card of cards.filter((each) => named.includes(each.dataset.card))) {
    const suit = box(card.querySelector(".index .icon"));
    // The unseen shield against a double tap may still lie where Continue was pressed.
    const stack = document.elementsFromPoint(suit.right - 2, suit.bottom - 1);
    const reached = stack.find((each) => !each.matches(".shield"))?.closest(".card");
    if (reached !== card) found.push(`${name(card)} cannot be read`);
  }
  return found;
};
