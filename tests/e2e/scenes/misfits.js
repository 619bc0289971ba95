tv => {
  const stage = tv.shadowRoot.querySelector(".stage"), screen = stage.getBoundingClientRect();
  const faults = [], texts = [];
  const outside = (a, b) =>
    a.left < b.left - 1 || a.right > b.right + 1 || a.top < b.top - 1 || a.bottom > b.bottom + 1;
  if (screen.bottom > innerHeight + 1 || screen.height < innerHeight - 57) faults.push("not full");
  if (document.documentElement.scrollHeight > innerHeight + 1) faults.push("the page scrolls");
  const walker = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, text = node.data.trim(), parent = node.parentElement;
    if (!text) continue;
    const size = parseFloat(getComputedStyle(parent).fontSize);
    if (size < screen.height * 0.025) faults.push(`too small: ${text}`);
    const range = document.createRange();
    range.selectNode(node);
    const boxes = range.getClientRects();
    const frame = parent.closest(".badge") ? stage : parent.closest(".seat, main, .stage");
    for (const box of boxes) {
      // The ink of a line is about its font's size, whatever room the font asks for around it.
      const middle = (box.top + box.bottom) / 2;
      const ink = { left: box.left, right: box.right, top: middle - size * 0.4, bottom: middle + size * 0.4 };
      if (outside(ink, frame.getBoundingClientRect())) faults.push(`spills: ${text}`);
      texts.push([text, ink]);
    }
  }
  for (const picture of stage.querySelectorAll("main img, main .sign, .seat")) {
    const frame = picture.closest("main") ?? stage;
    if (outside(picture.getBoundingClientRect(), frame.getBoundingClientRect())) faults.push("a picture spills");
  }
  texts.forEach(([text, a], n) => texts.slice(n + 1).forEach(([other, b]) => {
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    if (across > 2 && a.top < b.bottom && b.top < a.bottom) faults.push(`overlap: ${text} / ${other}`);
  }));
  return [...new Set(faults)];
}
