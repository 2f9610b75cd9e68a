/** Two notes, made by the browser so that there is nothing to download. */

let audio: AudioContext | undefined;

/** A browser stays silent until this has run during a tap or a key press. */
export function allowSound(): AudioContext {
  audio ??= new AudioContext();
  void audio.resume();
  return audio;
}

export function chime(): void {
  const context = allowSound();
  for (const [index, hertz] of [880, 660].entries()) {
    const start = context.currentTime + 0.35 * index;
    const note = new OscillatorNode(context, { frequency: hertz });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.5, start).exponentialRampToValueAtTime(0.001, start + 0.8);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.8);
  }
  navigator.vibrate?.(300);
}
