(kind, text) => {
  const all = (root) => [...root.querySelectorAll("*")].flatMap((each) => [each, ...(each.shadowRoot ? all(each.shadowRoot) : [])]);
  const plain = (words) => (words ?? "").replace(/\s+/g, " ").trim();
  const shown = (each) => each.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const middle = (each) => {
    const box = each.getBoundingClientRect();
    return [box.left + box.width / 2, box.top + box.height / 2];
  };
  const reachable = (each) => each.contains(each.getRootNode().elementFromPoint(...middle(each)));
  const everything = all(document.body).filter(shown);

  if (kind === "connected") return document.querySelector("home-assistant").hass.connection.connected;

  // Home Assistant has controls of its own, and its own word on a lost connection.
  const ours = everything.filter((each) => each.getRootNode().host?.localName.startsWith("werewolf-"));
  if (kind === "stale" || kind === "current") {
    return ours.some((each) => each.matches("p") && each.textContent.includes("Reconnecting")) === (kind === "stale");
  }
  if (kind === "usable") {
    return ours.filter((each) => each.matches(":enabled:not(fieldset, option)")).map((each) => plain(each.ariaLabel ?? each.innerText));
  }

  if (kind === "control") {
    const labels = (each) =>
      [each.ariaLabel, each.labels?.[0]?.innerText, each.querySelector("bdi, .grow b")?.innerText, each.innerText].map(plain);
    const controls = everything.filter((each) => each.matches("button, summary, input, select, textarea") && !each.matches(":disabled"));
    const found =
      controls.findLast((each) => labels(each).includes(text)) ??
      controls.findLast((each) => labels(each).some((label) => label.startsWith(text)));
    if (!found) return null;
    if (!reachable(found) && !found.hasAttribute("data-settling")) found.scrollIntoView({ block: "center" });
    return reachable(found) ? middle(found) : null;
  }

  // The innermost elements that have the text.
  // Asking for innerText is slow, so a word of the text is looked for first.
  const [word] = text.split(" ");
  const has = (each) => each.textContent.includes(word) && each.innerText !== undefined && plain(each.innerText).includes(text);
  const holders = everything.filter((each) => has(each) && ![...each.children].some(has));
  if (kind === "anywhere") return holders.length > 0;
  const inView = holders.find((each) => {
    const { top, bottom } = each.getBoundingClientRect();
    const untouchable = getComputedStyle(each).pointerEvents === "none";
    return top >= 0 && bottom <= innerHeight + 1 && (untouchable || reachable(each.closest("p") ?? each));
  });
  return inView?.getBoundingClientRect().toJSON() ?? null;
}
