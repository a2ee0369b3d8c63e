// A control that gives something the whole screen, as for a projector.
import { iconButton } from "./controls.js";

/**
 * It is hidden where the browser or the host page does not allow that.
 * @param {Translate} t
 * @param {Element} target
 */
export function fullScreenButton(t, target) {
  const control = iconButton(t("board.fullScreen"), "fit", () => {
    const request = target.matches(":fullscreen")
      ? target.ownerDocument.exitFullscreen()
      : target.requestFullscreen();
    request.catch(() => {
      control.hidden = true;
    });
  });
  control.hidden = !target.ownerDocument.fullscreenEnabled;
  return control;
}
