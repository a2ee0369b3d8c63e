// Draws screenshots of imagined games, in many styles. It runs in a page.

export const STYLES = [
  "flat",
  "gapless",
  "ruled",
  "round",
  "glossy",
  "glowing",
  "icon",
  "bevelled",
  "outlined",
  "marked",
  "faint",
  "numbered",
];

/**
 * Gives a data URL, and the board's corners in it. `cells` may be empty, for a screen with no board.
 * One more style, "vanishing", draws nothing at all for a dark cell.
 * @param {{ style: string, rows: number, columns: number, cells: number[], seed: number, scale?: number, blur?: number, slant?: number, jpeg?: number, shade?: number, hasPointer?: boolean }} wish
 */
export function drawScreenshot({
  style,
  rows,
  columns,
  cells,
  seed,
  scale = 1,
  blur = 0,
  slant = 0,
  jpeg,
  shade = 0,
  hasPointer = true,
}) {
  let state = seed * 7919 + 13;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const between = (low, high) => low + random() * (high - low);
  const canvasOf = (width, height) =>
    Object.assign(document.createElement("canvas"), { width, height });
  random();
  const [width, height] = random() < 0.5 ? [540, 960] : [1100, 720];
  const flat = canvasOf(width, height);
  const pen = flat.getContext("2d");
  const fill = (style, ...box) => Object.assign(pen, { fillStyle: style }).fillRect(...box);
  const shape = (style, x, y, side, radius) => {
    pen.beginPath();
    pen.roundRect(x, y, side, side, radius);
    Object.assign(pen, { fillStyle: style }).fill();
  };

  const [isDark, hue] = [random() < 0.6, between(0, 360)];
  const colour = (state, lighter = 0) =>
    state === 0
      ? `hsl(${hue + 180} 15% ${(isDark ? 24 : 42) + lighter}%)`
      : `hsl(${hue + 72 * (state - 1)} 90% ${58 + lighter}%)`;
  fill(isDark ? "#12141c" : "#f4f1ea", 0, 0, width, height);
  fill(isDark ? "#2a2d3a" : "#d8d4c8", 0, 0, width, 36);
  Object.assign(pen, { font: "26px sans-serif", fillStyle: isDark ? "#eee" : "#222" });
  pen.fillText(`Lamps   Level ${seed}   Moves 0`, 20, 72);
  for (const [index, label] of ["New", "Undo", "Hint", "Help"].entries()) {
    fill(isDark ? "#39405a" : "#bbb", 20 + 125 * index, height - 56, 110, 40);
    Object.assign(pen, { fillStyle: isDark ? "#eee" : "#222" }).fillText(
      label,
      40 + 125 * index,
      height - 27,
    );
  }

  const pitch = between(0.55, 1) * Math.min((width - 60) / columns, (height - 220) / rows);
  const [left, top] = [
    between(30, width - 30 - pitch * columns),
    between(120, height - 100 - pitch * rows),
  ];
  const gap =
    pitch * ({ gapless: 0, ruled: 0.02, marked: 0.01, bevelled: 0 }[style] ?? between(0.04, 0.13));
  for (const [index, state] of cells.entries()) {
    const [x, y] = [
      left + (index % columns) * pitch + gap,
      top + Math.floor(index / columns) * pitch + gap,
    ];
    const side = pitch - 2 * gap;
    const gloss = pen.createRadialGradient(
      x + side * 0.35,
      y + side * 0.3,
      0,
      x + side / 2,
      y + side / 2,
      side * 0.7,
    );
    gloss.addColorStop(0, colour(state, 28));
    gloss.addColorStop(1, colour(state, -8));
    Object.assign(pen, {
      shadowColor: colour(state),
      shadowBlur: style === "glowing" && state ? side / 2 : 0,
    });
    if (style === "vanishing" && !state) continue;
    if (style === "faint" && !state) shape(isDark ? "#1e2028" : "#e6e3dc", x, y, side, side / 8);
    else if (style === "gapless")
      fill(colour(state), Math.round(x), Math.round(y), Math.ceil(side), Math.ceil(side));
    else if (style === "bevelled") {
      fill(colour(state, 18), x, y, side, side);
      fill(colour(state, -14), x + side * 0.1, y + side * 0.1, side * 0.9, side * 0.9);
      fill(colour(state), x + side * 0.1, y + side * 0.1, side * 0.8, side * 0.8);
    } else if (style === "icon") {
      shape(state ? colour(state) : "#888", x + side * 0.2, y, side * 0.6, side);
      fill("#777", x + side * 0.38, y + side * 0.58, side * 0.24, side * 0.36);
    } else {
      const radius = { round: side, glossy: side, ruled: 0, marked: 0 }[style] ?? side * 0.15;
      shape(style === "glossy" ? gloss : colour(state), x, y, side, radius);
      if (style === "outlined" && !state)
        shape(isDark ? "#12141c" : "#f4f1ea", x + 2, y + 2, side - 4, radius);
    }
    // A small plan of what a press changes, whose squares make a finer grid.
    if (style === "marked")
      for (const place of [1, 3, 4, 5, 7]) {
        const [across, down] = [place % 3, Math.floor(place / 3)].map((at) => 0.28 + 0.15 * at);
        shape("#999", x + side * across, y + side * down, side * 0.13, 0);
      }
    if (style === "numbered") {
      Object.assign(pen, { font: `${side / 3}px sans-serif`, fillStyle: "#fff" });
      pen.fillText(String(index + 1), x + side / 4, y + side * 0.6, side / 2);
    }
  }
  Object.assign(pen, { shadowBlur: 0, fillStyle: "#fff", strokeStyle: "#000" });
  const pointer = new Path2D(
    `M${left + random() * pitch * columns} ${top + random() * pitch * rows}v17l4-4h8z`,
  );
  if (hasPointer) {
    pen.fill(pointer);
    pen.stroke(pointer);
  }
  const light = pen.createLinearGradient(left, top, left + pitch * columns, top + pitch * rows);
  light.addColorStop(0, "#0000");
  light.addColorStop(1, `rgb(0 0 0 / ${shade})`);
  fill(light, 0, 0, width, height);

  // Seen from below and turned a little: each line of pixels is narrower than the one under it.
  const seen = canvasOf(Math.round(width * scale), Math.round(height * scale));
  const eye = seen.getContext("2d");
  const turn = new DOMMatrix()
    .scale(scale)
    .translate(width / 2, height / 2)
    .rotate(slant * 30)
    .scale(1 - Math.abs(slant) / 2);
  const projected = (x, y) =>
    [x - width / 2, y - height / 2].map(
      (part) => part / (1 - (Math.abs(slant) * (y - height / 2)) / height),
    );
  const tilted = canvasOf(2 * width, 2 * height);
  for (let y = 0; y < height; y++) {
    const [[from, above], [, below]] = [projected(0, y), projected(0, y + 1)];
    tilted
      .getContext("2d")
      .drawImage(
        flat,
        0,
        y,
        width,
        1,
        width + from,
        height + above,
        -2 * from,
        below - above + (slant ? 1 : 0),
      );
  }
  Object.assign(eye, { fillStyle: "#554", imageSmoothingQuality: "high" }).fillRect(
    0,
    0,
    seen.width,
    seen.height,
  );
  eye.setTransform(turn);
  if (blur) eye.filter = `blur(${blur}px)`;
  eye.drawImage(tilted, -width, -height);

  const corners = [
    [0, 0],
    [columns, 0],
    [columns, rows],
    [0, rows],
  ].map(([across, down]) => {
    const { x, y } = turn.transformPoint(
      new DOMPoint(...projected(left + across * pitch, top + down * pitch)),
    );
    return [x, y];
  });
  return { url: seen.toDataURL(jpeg ? "image/jpeg" : "image/png", jpeg), corners };
}
