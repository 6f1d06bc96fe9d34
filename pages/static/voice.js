// Reading aloud, with the device's own voices only: the others send the text to a server.

const LONGEST_SENTENCE = 8000; // milliseconds; some voices never say that they have finished
const NOVELTY = /com\.apple\.(speech\.synthesis|eloquence)/; // Safari calls these default voices too

/** `en` for `en_US`, and for the `eng-US` of Firefox on Android. */
function languageOf(code) {
  const written = code.split(/[-_]/)[0];
  try {
    return new Intl.Locale(written).language;
  } catch {
    return written;
  }
}

export function voiceFor(lang) {
  const rank = (voice) => 4 * /^zho?[-_]CH?N/i.test(voice.lang) - 2 * NOVELTY.test(voice.voiceURI) + Boolean(voice.default);
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const own = voices.filter((voice) => voice.localService && languageOf(voice.lang) === languageOf(lang));
  return own.sort((one, other) => rank(other) - rank(one))[0];
}

/** Resolves when it has been said. */
export function say(words, lang) {
  const voice = words && voiceFor(lang);
  if (!voice) return Promise.resolve();
  speechSynthesis.cancel();
  const utterance = Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, rate: 0.9 });
  return new Promise((done) => {
    utterance.onend = utterance.onerror = done;
    setTimeout(done, LONGEST_SENTENCE);
    speechSynthesis.speak(utterance);
  });
}
