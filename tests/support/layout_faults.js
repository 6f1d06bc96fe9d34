// What a child would suffer from on a stage: small type, small buttons, and things that are cut or lie on each other.
(stage) => {
  const faults = [];
  const all = (selector) => [...stage.querySelectorAll(selector)].filter(isShown);
  const boxes = new Map(); // asking the browser again for each pair is most of the work
  const box = (node) => boxes.get(node) ?? boxes.set(node, node.getBoundingClientRect()).get(node);
  const round = new Set(stage.querySelectorAll(".rh-tile > *, .rh-stop"));
  const name = (node) => node.dataset.act ?? node.getAttribute("class") ?? node.localName;

  function isShown(node) {
    return box(node).width > 0 && getComputedStyle(node).visibility === "visible" && !node.closest(".rh-live, .rh-overlay");
  }

  function sticksOut(inner, outer) {
    const excess = Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom);
    return excess > 1.5;
  }

  function overlap(one, other) {
    const [a, b] = [box(one), box(other)];
    if (round.has(one) && round.has(other)) return Math.hypot(a.x - b.x, a.y - b.y) < a.width - 1;
    return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  }

  // The map and the long lists scroll, so all of them can be reached.
  function frameOf(node) {
    const list = node.closest(".rh-learners, .rh-tables, .rh-teachers-page");
    if (!list) return box(node.closest(".rh-trail") ?? stage);
    const { left, right, top } = box(list);
    return { left, right, top: top - list.scrollTop, bottom: Infinity };
  }
  const scrolls = (node) => node.closest(".rh-trail, .rh-learners, .rh-open-table");

  const texts = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, parent] = [texts.currentNode, texts.currentNode.parentElement];
    if (!text.data.trim() || parent.localName === "style" || !isShown(parent)) continue;
    const size = parseFloat(getComputedStyle(parent).fontSize) * (parent.getScreenCTM?.().a ?? 1);
    if (size < 13.95) faults.push(`${size.toFixed(1)}px type: ${text.data}`);
    const range = document.createRange();
    range.selectNode(text);
    // A card's long name is shortened on purpose. unread_names.js counts the letters that remain.
    const { left, right, top, bottom } = box(parent.closest(".rh-name-plate > *") ?? range);
    // A line's box is taller than its letters.
    const letters = { left, right, top: top + size * 0.3, bottom: bottom - size * 0.3 };
    const holder = parent.closest(".rh-step") ?? parent.closest(".rh-room, .rh-bubble, button, .rh-seat, .rh-result, .rh-board-of-signpost, .rh-stool, .rh-answer, .rh-pupil-card, .rh-panel");
    if (sticksOut(letters, frameOf(parent)) || (holder && sticksOut(letters, box(holder)))) faults.push(`cut: ${text.data}`);
  }

  const buttons = all("button, input, a.rh-tool");
  for (const button of buttons) {
    if (Math.min(box(button).width, box(button).height) < 43.9) faults.push(`small: ${name(button)}`);
    if (sticksOut(box(button), frameOf(button))) faults.push(`cut: ${name(button)}`);
  }

  const parts = all(".rh-bar > *, .rh-place, .rh-board, .rh-talk > *, .rh-chair, .rh-switches, .rh-result, .rh-slots, .rh-forest, .rh-learners, .rh-tables, .rh-stool, .rh-screen .rh-answer, .rh-halt > *");
  const inSeats = all(".rh-treasures, .rh-cards > *, .rh-owner .rh-room > *");
  const onMap = all(".rh-stop, .rh-board-of-signpost");
  for (const group of [buttons.filter((each) => !scrolls(each)), parts, inSeats, onMap, all(".rh-answer > *, .rh-pupil-card .rh-sign, .rh-who-and-where > *")]) {
    group.filter((each) => !each.matches(".rh-shown")).forEach((one, index, lying) => {
      for (const other of lying.slice(0, index)) if (overlap(one, other)) faults.push(`${name(one)} lies on ${name(other)}`);
    });
  }
  for (const part of parts) if (sticksOut(box(part), box(stage))) faults.push(`cut: ${name(part)}`);
  for (const part of inSeats) if (!part.matches(".rh-shown") && sticksOut(box(part), box(part.closest(".rh-seat")))) faults.push(`cut: ${name(part)}`);
  for (const seat of all(".rh-seat")) {
    const [own] = [...seat.querySelectorAll(".rh-name .rh-room > *, .rh-signed > :not(.rh-name)")].filter(isShown);
    if (!own) faults.push(`no name: ${seat.dataset.spot}`);
    const [other] = all(".rh-seat:not(.rh-to-move)");
    const looksAlike = getComputedStyle(seat).backgroundImage === getComputedStyle(other).backgroundImage;
    if (seat.matches(".rh-to-move") && looksAlike) faults.push(`no mark for the turn: ${seat.dataset.spot}`);
  }
  for (const words of all(".rh-words")) if (words.scrollHeight > words.clientHeight + 2) faults.push("Robin's words scroll");
  return faults;
}
