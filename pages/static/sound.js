// A few soft sounds, made on the spot.

const LOUDNESS = 0.09;
// Each is a run of notes: semitones above the middle C, and the seconds from one to the next.
const TUNES = {
  card: [[7], 0.07],
  step: [[0], 0.06],
  treasure: [[19, 24, 28], 0.07],
  right: [[12, 16, 19], 0.11],
  wrong: [[4, 0], 0.16],
  win: [[12, 16, 19, 24, 19, 24], 0.13],
};

let audio = null;

/** Within a tap, as a browser starts no sound before one. */
export function wakeAudio() {
  audio ??= globalThis.AudioContext && new AudioContext();
  audio?.resume().catch(() => {});
}

export function sound(name) {
  if (!audio || !(name in TUNES)) return;
  const [notes, seconds] = TUNES[name];
  notes.forEach((note, index) => {
    const start = audio.currentTime + index * seconds;
    const tone = new OscillatorNode(audio, { type: "sine", frequency: 261.6 * 2 ** (note / 12) });
    const swell = new GainNode(audio, { gain: 0 });
    swell.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS, start + 0.012);
    swell.gain.exponentialRampToValueAtTime(0.0001, start + 4 * seconds);
    tone.connect(swell).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 4 * seconds);
  });
}
