// Where a tap does not do what it seems to: on a button that something lies over, or on a part that sticks out of one.
(stage) => {
  const faults = [];

  function actionAt(node) {
    const standIn = node.closest("[data-for-spot]")?.dataset.forSpot;
    const button = standIn ? stage.querySelector(`[data-spot="${standIn}"] [data-act]`) : node.closest("[data-act]");
    return button?.dataset.act;
  }

  const parts = "[data-act], [data-act] :is(.rh-badge, .rh-wanderer, .rh-landmark, .rh-stars)";
  for (const part of stage.querySelectorAll(parts)) {
    if (part.closest(".rh-projected .rh-table, .rh-projected .rh-choices")) continue; // only to look at
    const { x, y, width, height } = part.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    const list = part.closest(".rh-forest, .rh-learners, .rh-tables, .rh-teachers-page, .rh-invitation")?.getBoundingClientRect();
    if (!width || (list && (middle[1] < list.top + 4 || middle[1] > list.bottom - 4))) continue;
    const hit = document.elementFromPoint(...middle);
    if (!hit || actionAt(hit) !== actionAt(part)) faults.push(`dead: ${part.getAttribute("class")} of ${actionAt(part)}`);
  }
  return faults;
}
