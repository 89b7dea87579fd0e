// Evaluated in a page, it lists the text that is cut off and the controls that cannot be tapped.
() => {
  const SLACK = 1.5;
  const faults = [];
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const name = (element) => (element.ariaLabel || element.textContent || element.outerHTML).trim().slice(0, 60);
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest("svg, option, textarea, [inert], .visually-hidden, .maplibregl-marker, .views");

  /** Whether `box` sticks out of something that hides it and cannot be scrolled. */
  function isClipped(element, box) {
    const sides = { overflowX: ["left", "right"], overflowY: ["top", "bottom"] };
    return Object.entries(sides).some(([axis, [low, high]]) => {
      for (const parent of ancestors(element)) {
        const style = getComputedStyle(parent);
        const frame = parent.getBoundingClientRect();
        if (["auto", "scroll"].includes(style[axis])) return false;
        const holds = style[axis] !== "visible" || parent.matches("button, .button");
        if (holds && (box[low] < frame[low] - SLACK || box[high] > frame[high] + SLACK)) return true;
      }
      return false;
    });
  }

  function checkText(node) {
    const element = node.parentElement;
    const isShortened = getComputedStyle(element).textOverflow === "ellipsis" && element.scrollWidth > element.clientWidth;
    if (isShortened) return faults.push(`cut off: ${name(element)}`);
    const range = document.createRange();
    for (const word of node.data.matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const [box, ...more] = [...range.getClientRects()].filter((each) => each.width);
      if (!box) continue;
      // A line's box is taller than its letters.
      const letters = { left: box.left, right: box.right, top: box.top + box.height / 4, bottom: box.bottom - box.height / 4 };
      const isBroken = more.some((each) => each.top > box.top + SLACK) && getComputedStyle(element).hyphens !== "auto";
      if (isBroken) faults.push(`broken word: ${word[0]}`);
      else if (isClipped(element, letters)) return faults.push(`cut off: ${name(element)}`);
    }
  }

  function checkField(field) {
    const isSelect = field.matches("select");
    const text = isSelect ? field.selectedOptions[0]?.label : !field.value && field.placeholder;
    if (!text) return;
    const style = getComputedStyle(field);
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const arrow = isSelect ? 16 : 0;
    const room = field.clientWidth - Number.parseFloat(style.paddingLeft) - Number.parseFloat(style.paddingRight);
    if (pen.measureText(text).width > room - arrow + SLACK) faults.push(`cut off in its field: ${text}`);
  }

  function checkControl(control) {
    const [first] = control.getClientRects();
    if (!first?.width) return;
    if (isClipped(control.parentElement, first)) return faults.push(`control cut off: ${name(control)}`);
    control.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    const [box] = control.getClientRects();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!top) faults.push(`out of reach: ${name(control)}`);
    else if (!(control.closest("label") ?? control).contains(top)) faults.push(`covered: ${name(control)}, by ${name(top)}`);
  }

  if (document.documentElement.scrollWidth > innerWidth + SLACK) faults.push("the page scrolls sideways");
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) if (isShown(texts.currentNode.parentElement)) checkText(texts.currentNode);
  const controls = [...root.querySelectorAll("a[href], button, input, select, summary")].filter(isShown);
  for (const field of controls.filter((control) => control.matches("input, select"))) checkField(field);
  const scrolled = [...document.querySelectorAll("*")].map((each) => [each, each.scrollLeft, each.scrollTop]);
  for (const control of controls) checkControl(control);
  for (const [element, left, top] of scrolled) element.scrollTo({ left, top, behavior: "instant" });
  return [...new Set(faults)];
};
