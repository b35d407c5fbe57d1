// The sounds of cards, made from bursts of filtered noise and a few bell notes, so that there is
// nothing to download.

/** @typedef {{at: number, pitch: number, swell: number, fade: number, volume: number, rings?: boolean}} Burst */

/** @type {(at: number, volume?: number) => Burst[]} The snap of an edge, and the table's knock. */
const lay = (at, volume = 1) => [
  { at, pitch: 3400, swell: 0.002, fade: 0.035, volume: 0.5 * volume },
  { at, pitch: 230, swell: 0.004, fade: 0.07, volume: 2 * volume },
];
/** @type {(at: number, length: number) => Burst} One card drawn across another. */
const slide = (at, length) => ({ at, pitch: 2200, swell: length, fade: 0.05, volume: 0.12 });
/** @type {(at: number, cards: number, gap: number) => Burst[]} */
const riffle = (at, cards, gap) =>
  Array.from({ length: cards }, (_, card) => lay(at + card * gap, 0.55)).flat();
/** @type {(at: number, gap: number, ...semitones: number[]) => Burst[]} Notes above a high C. */
const chime = (at, gap, ...semitones) =>
  semitones.map((semitone, note) => ({
    at: at + note * gap,
    pitch: 523.25 * 2 ** (semitone / 12),
    swell: 0.006,
    fade: 0.8,
    volume: 0.11,
    rings: true,
  }));

/** @type {Record<string, Burst[]>} */
const SOUNDS = {
  move: [slide(0, 0.05), ...lay(0.06)],
  flip: [slide(0, 0.05), ...lay(0.06), slide(0.15, 0.06), lay(0.24, 0.7)[0]],
  undo: [slide(0, 0.11)],
  refusal: [lay(0)[1], lay(0.11)[1]],
  deal: riffle(0, 10, 0.045),
  run: [...riffle(0, 13, 0.022), ...lay(0.36, 1.2), ...chime(0.1, 0.09, 0, 4, 7, 12)],
  win: [
    ...riffle(0, 26, 0.02),
    ...chime(0.3, 0.12, 0, 4, 7, 12, 7, 12, 16),
    ...chime(1.3, 0.02, 7, 12, 16, 19),
  ],
};

/** @type {{audio: AudioContext, noise: AudioBuffer} | undefined} */
let speaker;
/** Longer than the longest sound. An audio device that is held keeps a phone from resting. */
const RELEASE_MS = 3000;
let release = 0;

// WebKit starts audio only just after a press, and Python's answer to that press may come too late.
for (const type of ["pointerup", "touchend", "click", "keydown"]) {
  document.addEventListener(type, unlock, { capture: true });
}

function unlock() {
  if (!document.querySelector("[name=sounds]:checked")) return;
  if (!speaker) {
    const audio = new AudioContext();
    const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
    speaker = { audio, noise };
  }
  hold(speaker.audio);
}

/** @param {AudioContext} audio */
function hold(audio) {
  audio.resume();
  clearTimeout(release);
  release = window.setTimeout(() => audio.suspend(), RELEASE_MS);
}

/** @param {string} name */
export function playSound(name) {
  if (!speaker) return;
  const { audio, noise } = speaker;
  hold(audio);
  for (const { at, pitch, swell, fade, volume, rings } of SOUNDS[name]) {
    const from = audio.currentTime + at;
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(volume, from + swell)
      .exponentialRampToValueAtTime(0.001, from + swell + fade);
    envelope.connect(audio.destination);
    if (rings) {
      const note = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
      note.connect(envelope);
      note.start(from);
      note.stop(from + swell + fade);
    } else {
      // No two cards sound quite alike.
      const frequency = pitch * (0.85 + 0.3 * Math.random());
      const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.8 });
      const source = new AudioBufferSourceNode(audio, { buffer: noise });
      source.connect(filter).connect(envelope);
      source.start(from, Math.random() / 2, swell + fade);
    }
  }
}
