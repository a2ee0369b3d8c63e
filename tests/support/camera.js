// A stand-in for a laptop's webcam, with a phone's screen held up to it.
export const CAMERA = { width: 1280, height: 720 };

/** Numbers from 0 to 1. */
export function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/**
 * A frame's brightness, as one byte for each pixel. The seed decides how the phone is held.
 * `squares` are a QR code's rows, quiet zone included, and `fill` is its share of the frame's height.
 * `blur` is in pixels and `noise` in levels of grey, both as standard deviations.
 */
export function filmed(squares, seed, { fill = 0.6, blur = 1, noise = 5 } = {}) {
  const { width, height } = CAMERA;
  const random = seeded(seed);
  const upTo = (most) => most * (2 * random() - 1);
  const side = fill * height;
  const [middleX, middleY] = [width / 2 + upTo(200), height / 2 + upTo(30)];
  const [turn, leanX, leanY] = [upTo(0.2), upTo(0.3), upTo(0.3)];
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const lightAt = (x, y) => {
    const [across, down] = [x - middleX, y - middleY];
    // With a lens of 65 degrees, the phone is 1,000 pixels away.
    const scale = side * (1 + (across * Math.tan(leanX) + down * Math.tan(leanY)) / 1000);
    const u = (across * cos + down * sin) / scale / Math.cos(leanX) + 0.5;
    const v = (down * cos - across * sin) / scale / Math.cos(leanY) + 0.5;
    if (u < -0.1 || u > 1.1) return 0.1 + (0.2 * x) / width;
    if (u < 0 || u >= 1 || v < 0 || v >= 1) return 0.02;
    const isDark = squares[Math.floor(v * squares.length)][Math.floor(u * squares.length)];
    return isDark ? 0.03 + 0.03 * u : 0.85 - 0.2 * v;
  };
  let light = new Float32Array(width * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      light[y * width + x] = (lightAt(x + 0.25, y + 0.25) + lightAt(x + 0.75, y + 0.75)) / 2;
  for (const step of [1, width]) light = blurred(light, step, blur);
  // The sensor's curve comes after the lens's blur, so white spreads into black.
  const frame = new Uint8ClampedArray(light.length);
  for (let at = 0; at < light.length; at++)
    frame[at] = 255 * Math.sqrt(light[at]) + upTo(noise) + upTo(noise) + upTo(noise);
  return frame;
}

function blurred(light, step, deviation) {
  const reach = Math.ceil(2.5 * deviation);
  const bell = Array.from({ length: 2 * reach + 1 }, (_, index) =>
    Math.exp(-(((index - reach) / deviation) ** 2) / 2),
  );
  const total = bell.reduce((sum, weight) => sum + weight);
  const result = new Float32Array(light.length);
  bell.forEach((weight, index) => {
    const shift = (index - reach) * step;
    for (let at = reach * step; at < light.length - reach * step; at++)
      result[at] += (light[at + shift] * weight) / total;
  });
  return result;
}
