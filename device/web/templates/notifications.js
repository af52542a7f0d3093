// Sound and vibration. Browsers allow neither until the page has been tapped once.
const NOTIFICATIONS = {
  saved: { frequenciesHz: [880], vibrationPatternMs: [40] },
  retake: { frequenciesHz: [330, 220], vibrationPatternMs: [400] },
  error: { frequenciesHz: [220, 220, 220], vibrationPatternMs: [500, 150, 500] },
  alert: { frequenciesHz: [1320, 990, 1320], vibrationPatternMs: [200, 100, 200, 100, 200] },
};
const TONE_INTERVAL_S = 0.16;
let audioContext = null;

addEventListener("click", () => (audioContext ??= new AudioContext()).resume());

function playNotification(kind) {
  if (!audioContext) return;
  const { frequenciesHz, vibrationPatternMs } = NOTIFICATIONS[kind];
  navigator.vibrate?.(vibrationPatternMs);
  frequenciesHz.forEach((frequency, index) => {
    const oscillator = new OscillatorNode(audioContext, { frequency, type: "triangle" });
    oscillator.connect(audioContext.destination);
    oscillator.start(audioContext.currentTime + index * TONE_INTERVAL_S);
    oscillator.stop(audioContext.currentTime + (index + 0.8) * TONE_INTERVAL_S);
  });
}
