// The bell and the cheer, made from sine waves so there is nothing to download.

let audio = null;

// Browsers allow sound only after a tap, and iOS takes the permission back when the phone sleeps.
function resumeAudio() {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}
for (const gesture of ["pointerup", "click", "keydown"])
  addEventListener(gesture, resumeAudio, { capture: true });

function note(hertz, delay, seconds, loudness) {
  const start = audio.currentTime + delay;
  const wave = new OscillatorNode(audio, { frequency: hertz });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(loudness, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  wave.connect(volume).connect(audio.destination);
  wave.start(start);
  wave.stop(start + seconds);
}

// A sound queued while audio is asleep would play at the next tap, long after its moment.
const canPlay = () => audio?.state === "running" || (audio && navigator.userActivation?.isActive);

export function ringBell() {
  if (!canPlay()) return;
  navigator.vibrate?.([200, 80, 200]);
  // A low fundamental carries to older ears; the uneven overtones are what make it a bell.
  for (const delay of [0, 0.28, 0.56]) {
    note(880, delay, 1.6, 0.3);
    note(880 * 2.4, delay, 0.8, 0.12);
    note(880 * 4.1, delay, 0.4, 0.05);
  }
}

export function cheer(delay = 0) {
  if (!canPlay()) return;
  [523, 659, 784, 1047].forEach((hertz, step) => {
    note(hertz, delay + step * 0.11, step === 3 ? 0.9 : 0.3, 0.2);
  });
}

export function chime() {
  if (!canPlay()) return;
  navigator.vibrate?.(120);
  note(659, 0, 0.25, 0.25);
  note(988, 0.14, 0.5, 0.25);
}

export const soundIsOn = () => audio !== null;
