// The front page: on to the visitor's language, and the files that fit their answers.

// Browsers all over the world speak American English, so the clock has to agree.
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
const usesLetter = /-(US|CA|MX|PH|CL|CO|VE)$/i.test(navigator.language) && /^America|Honolulu|Manila/.test(timeZone);
const languageOf = (code) => code.toLowerCase().split("-")[0];

function leadOn() {
  const links = [...document.querySelectorAll("[data-leads-on] a")];
  for (const wanted of navigator.languages.map(languageOf)) {
    if (wanted === languageOf(document.documentElement.lang)) return;
    const link = links.find((each) => languageOf(each.hreflang) === wanted);
    if (link) return location.replace(link.href + location.hash);
  }
}

const form = document.querySelector("form");

function showFiles() {
  const given = [...new FormData(form).values()];
  for (const block of document.querySelectorAll("[data-if]")) {
    block.hidden = !block.dataset.if.split(" ").every((answer) => given.includes(answer));
  }
}

leadOn();
// Coming back from a PDF, the browser puts the earlier answers back.
const isReturning = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
if (!isReturning && usesLetter) form.elements.paper.value = "letter";
form.addEventListener("change", showFiles);
addEventListener("pageshow", () => setTimeout(showFiles));
showFiles();
