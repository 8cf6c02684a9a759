// The game's sounds, made from oscillators, and a vibration to go with each.

/** A pentatonic scale in semitones, so that any run of notes sounds well. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];
const MIDDLE_C = 261.63;
/** Pieces that leave within this many seconds of each other climb the scale. */
const RUN_SECONDS = 2.5;

/** @type {AudioContext | undefined} */
let audio;
let run = 0;
let lastCleared = -Infinity;

/**
 * @typedef {object} Note
 * @property {number} [after] seconds from now
 * @property {number} [length] seconds until it has died away
 * @property {number} [volume]
 * @property {number} [bend] semitones that it glides by
 * @property {OscillatorType} [wave]
 */

/**
 * @param {number} semitones above middle C
 * @param {Note} note
 */
function strike(semitones, { after = 0, length = 0.12, volume = 0.16, bend = 0, wave = "sine" }) {
  const start = audio.currentTime + after;
  const pitch = (/** @type {number} */ steps) => MIDDLE_C * 2 ** (steps / 12);
  const tone = new OscillatorNode(audio, { type: wave });
  tone.frequency.setValueAtTime(pitch(semitones), start);
  tone.frequency.exponentialRampToValueAtTime(pitch(semitones + bend), start + length);
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(volume, start + 0.004);
  level.gain.exponentialRampToValueAtTime(0.0005, start + length);
  tone.connect(level).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}

/**
 * Wood on wood: a falling thud with a click on top, a little different each time.
 * @param {number} semitones
 */
function knock(semitones) {
  const drift = Math.random() * 1.5;
  strike(semitones + drift, { length: 0.09, volume: 0.3, bend: -7, wave: "triangle" });
  strike(semitones + 31 + drift, { length: 0.025, volume: 0.06 });
}

function chime() {
  run = audio.currentTime - lastCleared < RUN_SECONDS ? (run + 1) % SCALE.length : 0;
  lastCleared = audio.currentTime;
  strike(12 + SCALE[run], { length: 0.3 });
  strike(36 + SCALE[run], { length: 0.08, volume: 0.03 });
}

/**
 * @param {number[]} notes
 * @param {number} apart seconds
 * @param {Note} note
 */
function melody(notes, apart, note) {
  for (const [index, pitch] of notes.entries()) strike(pitch, { ...note, after: index * apart });
}

/** @type {Record<string, [() => void, number[]]>} Each sound, and its vibration in milliseconds. */
const SOUNDS = {
  slide: [() => knock(0), [8]],
  clear: [chime, [8]],
  select: [() => strike(19, { length: 0.05, volume: 0.08 }), []],
  back: [() => strike(7, { length: 0.1, volume: 0.1, bend: -5 }), []],
  refuse: [() => melody([-8, -10], 0.07, { length: 0.08, volume: 0.25, wave: "triangle" }), [30]],
  shuffle: [() => melody([4, 9, 2, 7, 12], 0.04, { length: 0.05, wave: "triangle" }), [15]],
  stuck: [() => melody([7, 3, 0], 0.14, { length: 0.3, wave: "triangle" }), [60]],
  win: [() => melody([12, 16, 19, 24, 28], 0.09, { length: 0.7 }), [20, 60, 20, 60, 50]],
};

/** @param {string} name */
export function play(name) {
  // Browsers refuse both before the first touch or key.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const [sound, vibration] = SOUNDS[name];
  if (vibration.length) navigator.vibrate?.(vibration);
  audio ??= new AudioContext();
  audio.resume();
  sound();
}
