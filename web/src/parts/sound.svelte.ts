// Sound made on the spot with Web Audio: no file to fetch. A browser allows it only after a tap or a key.

import { keep, recall } from "../shell/storage";

export const sound = $state({ muted: recall<boolean>("localStorage", "muted") === true });

let audio: AudioContext | undefined;

addEventListener("storage", () => (sound.muted = recall<boolean>("localStorage", "muted") === true));

export const canSound = () => !sound.muted && audio?.state === "running";

export function toggleMute(): void {
  sound.muted = !sound.muted;
  keep("localStorage", "muted", sound.muted);
}

/** Call this from a gesture. */
export function wakeSound(): void {
  audio ??= window.AudioContext && new AudioContext();
  if (audio?.state !== "running") audio?.resume().catch(() => {});
}

/** Times are in seconds. */
type Envelope = { length: number; volume?: number; delay?: number };

function play(make: (audio: AudioContext, start: number) => [AudioScheduledSourceNode, AudioNode], envelope: Envelope) {
  if (!audio || !canSound()) return;
  const { length, volume = 0.2, delay = 0 } = envelope;
  const start = audio.currentTime + delay;
  const [source, output] = make(audio, start);
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.008);
  gain.gain.exponentialRampToValueAtTime(0.001, start + length);
  output.connect(gain).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

/** A note, which may slide `to` another pitch. */
export function tone(hertz: number, note: Envelope & { to?: number; wave?: OscillatorType }): void {
  play((audio, start) => {
    const source = new OscillatorNode(audio, { type: note.wave ?? "triangle" });
    source.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(note.to ?? hertz, start + note.length);
    return [source, source];
  }, note);
}

/** Noise with nothing above `hertz`: a rumble if that is low, a swish if it is high. */
export function noise(hertz: number, envelope: Envelope): void {
  play((audio) => {
    const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * envelope.length), audio.sampleRate);
    buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
    const source = new AudioBufferSourceNode(audio, { buffer });
    return [source, source.connect(new BiquadFilterNode(audio, { frequency: hertz }))];
  }, envelope);
}
