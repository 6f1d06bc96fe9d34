// For each open card on a stage, "card: " and then what is wrong with its name, if anything is.
(stage) => {
  const box = (node) => node.getBoundingClientRect();
  const shared = (a, b) => Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) * Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  const cards = [...stage.querySelectorAll(".rh-front, :is(.rh-choice, .rh-answer):has(.rh-name-plate)")].filter((card) => box(card).width);
  const plates = cards.map((card) => card.querySelector(".rh-name-plate > *"));

  // Of a shortened name, the dots take the place of the last of these.
  function lettersInSight(plate) {
    const text = document.createTreeWalker(plate, NodeFilter.SHOW_TEXT).nextNode();
    const range = document.createRange();
    return [...text.data].filter((letter, place) => {
      range.setStart(text, place);
      range.setEnd(text, place + 1);
      return shared(box(range), box(plate)) >= 0.7 * box(range).width * box(range).height;
    }).length;
  }

  // The cards to choose from have room for a first name, and in a larger ring for two lines.
  function lettersDue(card, name) {
    const isWide = /\p{Script=Han}/u.test(name);
    if (!card.closest(".rh-face-up")) return box(card).width < 40 ? 1 : isWide ? 2 : 3;
    if (box(card.closest(".rh-board")).width < 300) return isWide ? 5 : 9;
    return isWide ? 10 : 16;
  }

  function fault(card, plate) {
    if (!plate || !box(plate).width) return "no name";
    const name = plate.textContent;
    if (lettersInSight(plate) < Math.min(name.length, lettersDue(card, name))) return `${lettersInSight(plate)} letters of ${name}`;
    if (!card.matches(".rh-front") || card.closest(".rh-shown")) return "";
    for (const [place, other] of cards.entries()) {
      const picture = { ...box(other).toJSON(), bottom: box(other).top + (box(other).height * 73.8) / 88 };
      if (other.closest(".rh-shown")) continue;
      if (shared(box(plate), picture) > 1) return `${name} lies on a picture`;
      if (other !== card && plates[place] && shared(box(plate), box(plates[place])) > 1) return `${name} lies on a name`;
    }
    const hides = (dog) => shared(box(plate), box(dog)) > 0.7 * box(dog).width * box(dog).height;
    return [...stage.querySelectorAll(".rh-dog")].some(hides) ? `${name} hides a dog` : "";
  }

  return cards.map((card, place) => `card: ${fault(card, plates[place])}`);
}
