// The choices that last from visit to visit: sound, the clock, and whether the Cube or its net is the large one.
import { onOtherTabs, store } from "../../site/storage.js";
import { icon, iconButton, ONCE } from "../../views/controls.js";
import { setChildren, update } from "../../views/dom.js";
import { t } from "../../words/page.js";
import { soundPress, soundWin } from "./sounds.js";

/** @typedef {{ muted?: boolean, clock?: boolean, large?: string }} Preferences */

/** @type {import("../../site/storage.js").Stored<Preferences>} */
const stored = store.record("settings", () => true);
const isMuted = () => stored.read()?.muted === true;

export const showsClock = () => stored.read()?.clock === true;

/** @param {Preferences} choice */
export const choose = (choice) => stored.write({ ...stored.read(), ...choice });

/**
 * Applies them to the element, and returns the switch for sound.
 * @param {HTMLElement} element
 */
export function followPreferences(element) {
  update(element, {
    large: stored.read()?.large,
    onpress: ({ detail }) => isMuted() || soundPress(detail.board.cells),
    onsolved: () => isMuted() || soundWin(),
    ondisplaychange: ({ detail }) => choose({ large: detail.large }),
  });

  const sound = iconButton(
    t("game.sound"),
    "sound",
    () => {
      choose({ muted: !isMuted() });
      draw();
    },
    ONCE,
  );
  const draw = () => {
    update(sound, { "aria-pressed": String(!isMuted()) });
    setChildren(sound, icon(isMuted() ? "muted" : "sound"));
  };
  onOtherTabs(draw);
  draw();
  return sound;
}
