// Synthesises notes with Web Audio.

/**
 * Times are in seconds. The pitch glides through `hertz`, and the wave "noise" is a hiss at it.
 * @typedef {[at: number, length: number, hertz: number[], wave?: OscillatorType | "noise", loud?: number]} Note
 */

/** @type {AudioBuffer | undefined} */
let hiss;

/** Returns the time in seconds at which the last note ends. @param {Note[]} notes */
export const lengthOf = (notes) => Math.max(...notes.map(([at, length]) => at + length));

/** @param {BaseAudioContext} audio @param {Note[]} notes */
export function playNotes(audio, notes) {
  const now = audio.currentTime;
  for (const [at, length, hertz, wave = "sine", loud = 0.25] of notes) {
    const start = now + at;
    const filter = audio.createBiquadFilter();
    const volume = audio.createGain();
    const source = wave === "noise" ? createHiss(audio) : audio.createOscillator();
    const pitch = "frequency" in source ? source.frequency : filter.frequency;
    if (wave === "noise") filter.type = "bandpass";
    else {
      Object.assign(source, { type: wave });
      filter.frequency.value = Math.max(...hertz) * 5;
    }
    pitch.setValueAtTime(hertz[0], start);
    hertz.slice(1).forEach((next, index, rest) => {
      pitch.exponentialRampToValueAtTime(next, start + (length * (index + 1)) / rest.length);
    });
    volume.gain.value = 0;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(loud, start + length * 0.08);
    volume.gain.linearRampToValueAtTime(loud * 0.5, start + length * 0.6);
    volume.gain.linearRampToValueAtTime(0, start + length);
    source.connect(filter).connect(volume).connect(audio.destination);
    source.start(start);
    source.stop(start + length);
  }
}

/** @param {BaseAudioContext} audio */
function createHiss(audio) {
  if (!hiss) {
    hiss = audio.createBuffer(1, 8192, 22050);
    // Not random, so that a sound is the same, and as loud, each time.
    hiss.getChannelData(0).set(Array.from({ length: hiss.length }, (_, at) => Math.sin(at * at)));
  }
  return Object.assign(audio.createBufferSource(), { buffer: hiss, loop: true });
}
