import { noise, tone } from "../../parts/sound.svelte";

const tune = (pitches: number[], gap: number, wave: OscillatorType = "triangle") =>
  pitches.forEach((hertz, n) => tone(hertz, { length: gap * 2.5, delay: n * gap, wave }));
const step = () => [0, 0.09].forEach((delay) => noise(900, { length: 0.07, volume: 0.35, delay }));
const grind = () => noise(500, { length: 0.25, volume: 0.5 });
const thud = () => tone(170, { to: 60, length: 0.18, volume: 0.5 });
const buzz = () => tone(140, { length: 0.5, wave: "sawtooth", volume: 0.3 });

/** By event. */
export const SOUNDS: Record<string, (() => void) | undefined> = {
  moved: step,
  pulled: step,
  grabbed: () => tone(300, { to: 600, length: 0.2 }),
  leapt: () => tone(250, { to: 900, length: 0.25 }),
  rotated: grind,
  removed: grind,
  sank: grind,
  laid: thud,
  "wall-rose": thud,
  "drew-terrain": () => noise(5000, { length: 0.1, volume: 0.15 }),
  "drew-effect": () => tune([392, 554, 740], 0.07),
  "fits-nowhere": () => tune([260, 196], 0.1),
  "counted-out": buzz,
  "sand-out": () => tune([880, 660, 880, 660], 0.13, "square"),
  "rows-fell": () => {
    noise(380, { length: 2.2, volume: 1 });
    tone(90, { to: 30, length: 1.6, wave: "sawtooth", volume: 0.35 });
  },
  fell: () => tone(1100, { to: 110, length: 1.3, wave: "sine", volume: 0.3 }),
  escaped: () => tune([523, 659, 784, 1047], 0.1),
};

export const yourTurn = () => tune([660, 990], 0.08, "sine");
/** Each second of a count is higher than the one before. */
export const countBeat = (left: number) => tone(1100 - left * 110, { length: 0.22, wave: "square", volume: 0.35 });
export const heartbeat = () => [0, 0.16].forEach((delay) => tone(130, { to: 55, length: 0.14, volume: 0.55, delay }));
