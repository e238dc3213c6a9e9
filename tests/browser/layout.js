// Lists what is wrong with the page's layout: what is cut off, covered, spilled or split mid-word.
() => {
  const SLACK = 1.5;
  const SHAPES = ".card, .tile, .plate, .said > span, .button, .badge, select, [type=number], [type=text]";
  // Cards are meant to overlap in these, and "led" is written on its card.
  const STACKS = ".hand.many, .fan, .trump-order, .laid";
  const LONGEST_WORD = 11;

  // Measure things where they come to rest.
  for (const animation of document.getAnimations()) animation.finish();
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const faults = new Set();
  const inks = [];
  const name = (element) =>
    `${element.closest("[class]").getAttribute("class")} "${element.textContent.trim().replace(/\s+/g, " ").slice(0, 20)}"`;
  const isWithin = (inner, outer) => inner.left > outer.left - SLACK && inner.right < outer.right + SLACK;
  const isBetween = (inner, outer) => inner.top > outer.top - SLACK && inner.bottom < outer.bottom + SLACK;

  function rectsOf(text, start = 0, end = text.length) {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    return [...range.getClientRects()].filter(({ width }) => width > SLACK);
  }

  function note(element, rect, { frame, ground }) {
    inks.push({ element, rect });
    if (!isWithin(rect, frame) || !isBetween(rect, frame)) faults.add(`cut off: ${name(element)}`);
    else if (!isWithin(rect, ground) || !isBetween(rect, ground)) faults.add(`spills: ${name(element)}`);
  }

  function noteText(text, bounds) {
    const lines = rectsOf(text);
    for (const { x, y, width, height } of lines) {
      // A line's box is taller than its letters.
      note(text.parentElement, new DOMRect(x, y + height * 0.2, width, height * 0.6), bounds);
    }
    if (lines.length < 2) return;
    for (const { 0: word, index } of text.data.matchAll(/\w+/g)) {
      const isSplit = word.length <= LONGEST_WORD && rectsOf(text, index, index + word.length)[1];
      if (isSplit) faults.add(`split: "${word}" in ${name(text.parentElement)}`);
    }
  }

  // The frame is what clips an element, and the ground is the nearest painted box behind it.
  function visit(element, { frame, ground }, anchor = { frame, ground }) {
    const style = getComputedStyle(element);
    const hasBox = style.display !== "contents";
    if (hasBox && !element.checkVisibility({ visibilityProperty: true })) return;
    if (style.clipPath !== "none") return; // only for screen readers
    // A hint or a notice floats over the page on purpose, and can be put away.
    if (element.matches(".coach, .trouble") && style.position !== "static") return;
    // An absolute element goes by its nearest positioned ancestor, and escapes those between.
    if (style.position === "absolute") ({ frame, ground } = anchor);
    const box = element.getBoundingClientRect();
    if (element.matches(SHAPES)) note(element, box, { frame, ground });
    if (element.matches("svg, .tile, select, textarea")) return;
    if (style.overflowX !== "visible") {
      const height = style.overflowY === "hidden" ? box.height : element.scrollHeight;
      frame = ground = new DOMRect(box.x, box.y - element.scrollTop, box.width, height);
    } else if (hasBox && style.background.match(/^rgb\(|^rgba\(.*0\.\d+\)|url/) && element !== scope) {
      ground = box;
    }
    if (style.position !== "static") anchor = { frame, ground };
    for (const child of element.childNodes) {
      if (child instanceof Element) visit(child, { frame, ground }, anchor);
      else if (child instanceof Text && !element.matches("details:not([open])")) noteText(child, { frame, ground });
    }
  }

  const { clientWidth, scrollWidth, scrollHeight } = document.documentElement;
  const page = new DOMRect(0, -scrollY, clientWidth, scrollHeight);
  if (scrollWidth > clientWidth) faults.add("scrolls sideways");
  visit(scope, { frame: page, ground: page });

  for (const [index, { element: one, rect: a }] of inks.entries()) {
    for (const { element: other, rect: b } of inks.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across < SLACK || down < SLACK) continue;
      const isInside = one === other || (one.matches(SHAPES) && one.contains(other));
      if (isInside || one.closest(STACKS)?.contains(other)) continue;
      faults.add(`covered: ${name(one)} and ${name(other)}`);
    }
  }
  return [...faults];
}
