// The front page: on to the visitor's language, and the files that fit their answers.

// Browsers all over the world speak American English, so the clock has to agree.
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
const usesLetter = /-(US|CA|MX|PH|CL|CO|VE)$/i.test(navigator.language) && /^America|Honolulu|Manila/.test(timeZone);
const languageOf = (code) => code.toLowerCase().split("-")[0];

function leadOn() {
  const links = [...document.querySelectorAll("[data-leads-on] [hreflang]")];
  for (const wanted of navigator.languages.map(languageOf)) {
    if (wanted === languageOf(document.documentElement.lang)) return;
    const link = links.find((each) => languageOf(each.hreflang) === wanted);
    if (link) return location.replace(link.href + location.hash);
  }
}

const KEPT = "robin-hound-answers";

function keptAnswers() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEPT)) };
  } catch {
    return {}; // the browser may refuse to store anything
  }
}

const answers = { paper: usesLetter ? "letter" : "a4", ...keptAnswers() };

function showFiles() {
  for (const radio of document.querySelectorAll("form input")) {
    if (answers[radio.name] === radio.value) radio.checked = true;
  }
  for (const form of document.forms) {
    const given = [...new FormData(form).values()];
    const isGiven = (choices) => choices.split("|").some((answer) => given.includes(answer));
    for (const block of form.querySelectorAll("[data-if]")) block.hidden = !block.dataset.if.split(" ").every(isGiven);
  }
}

function answer({ target }) {
  answers[target.name] = target.value;
  showFiles();
  try {
    localStorage.setItem(KEPT, JSON.stringify(answers));
  } catch {
    // Then the answers last until the page is closed.
  }
}

leadOn();
addEventListener("change", answer);
// Coming back from a PDF, the browser may put other answers into the forms.
addEventListener("pageshow", () => setTimeout(showFiles));
showFiles();
