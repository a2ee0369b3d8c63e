// What is wrong with a screen's layout, as a person would see it.

/** What is left after the browser's own bars. */
export const SIZES = {
  "small phone": [360, 560],
  "older phone": [375, 553],
  phone: [390, 720],
  "phone on its side": [844, 340],
  "small phone on its side": [667, 331],
  "smallest phone on its side": [568, 320],
  tablet: [768, 950],
  laptop: [1366, 650],
  "small projector": [1280, 720],
  projector: [1920, 1080],
  "400% zoom": [320, 256],
};

const THINGS =
  ":is(button, a, summary, input, textarea, .status, .score p, .surface, .solid, .award, h1):not(.key, .unseen, .stage *, .surface *), .stage :is(.solid, .button, .status, .surface, .tool, input)";

/** With `mustFit`, nothing may need scrolling to, except at 400% zoom. */
export async function faultsAtSizes(page, sizes, mustFit) {
  const dialog = page.locator("dialog[open]").last();
  const things = ((await dialog.count()) > 0 ? dialog : page).locator(THINGS);
  const faults = [];
  for (const size of sizes) {
    const [width, height] = SIZES[size];
    await page.setViewportSize({ width, height });
    await page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    const found = await things.evaluateAll(faultsOf, mustFit && size !== "400% zoom");
    faults.push(...found.map((fault) => `${size}: ${fault}`));
  }
  return faults;
}

/** Runs in the page. */
function faultsOf(all, mustFit) {
  const faults = new Set();
  const nameOf = (thing) =>
    thing.matches("div") ? thing.className : (thing.ariaLabel ?? thing.textContent.slice(0, 24));
  const above = (node) => {
    const parent = node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
    return parent ? [parent, ...above(parent)] : [];
  };
  /** What of it shows through the boxes that scroll, short of the page. */
  const shownPart = (thing) =>
    above(thing)
      .filter((box) => getComputedStyle(box).overflow !== "visible")
      .map((box) => box.getBoundingClientRect())
      .reduce(intersection, thing.getBoundingClientRect());
  function intersection(one, other) {
    const [x, y] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
    const [right, bottom] = [Math.min(one.right, other.right), Math.min(one.bottom, other.bottom)];
    return new DOMRect(x, y, Math.max(0, right - x), Math.max(0, bottom - y));
  }
  const things = all.filter((thing) => {
    const { width, height } = thing.getBoundingClientRect();
    return thing.checkVisibility({ visibilityProperty: true }) && width > 2 && height > 2;
  });
  if (things.length === 0) faults.add("nothing is on show");
  const page = document.scrollingElement;
  if (page.scrollWidth > page.clientWidth) faults.add("the page scrolls sideways");

  const parts = things.map(shownPart);
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const isOverlay = (thing) =>
    [thing, ...above(thing)].some(
      (box) => box.matches(".award") || getComputedStyle(box).position === "sticky",
    );
  for (const [index, thing] of things.entries()) {
    const [whole, seen] = [thing.getBoundingClientRect(), intersection(parts[index], screen)];
    const isCut = seen.width < whole.width - 2 || seen.height < whole.height - 2;
    if (mustFit && isCut && !thing.closest(".matrix, .findings, .steps, .figure"))
      faults.add(`${nameOf(thing)} is cut off`);
    if (thing.matches(".segments button") && parts[index].width < whole.width - 2)
      faults.add(`${nameOf(thing)} is clipped`);
    for (const [earlier, other] of things.slice(0, index).entries()) {
      const { width, height } = intersection(parts[index], parts[earlier]);
      // A cube's net has empty corners, and its solid and buttons stand in them.
      const isTucked = thing.closest(".with-solid") && other.closest(".with-solid");
      const isNested = other.contains(thing) || (thing.matches("a") && other.matches("a"));
      if (
        width > 4 &&
        height > 4 &&
        !isTucked &&
        !isNested &&
        !isOverlay(thing) &&
        !isOverlay(other)
      )
        faults.add(`${nameOf(thing)} covers ${nameOf(other)}`);
    }
  }

  const canBeTapped = (thing, block) => {
    thing.scrollIntoView({ block, inline: "center", behavior: "instant" });
    const { x, y, width, height } = thing.getClientRects()[0];
    return thing.contains(thing.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
  };
  for (const thing of things.filter((thing) => thing.matches("button, a, summary, input")))
    if (!["center", "end", "start"].some((block) => canBeTapped(thing, block)))
      faults.add(`${nameOf(thing)} cannot be reached`);
  for (const box of new Set(things.flatMap(above))) box.scrollTo(0, 0);
  return [...faults];
}
