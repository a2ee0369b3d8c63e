// The offline file, which is also a SCORM package's page: the player, with the activity and the wasm inside.
import "../../engine/packed-wasm.js";
import init from "../../engine/load.js";
import { unsealActivity } from "../../teach/activity/format.js";
import { ActivityPlayer } from "../../teach/player/player.js";
import { deviceKeeper } from "../../teach/player/work-keepers.js";
import { trouble } from "../../views/controls.js";
import { keepFocusIn } from "../../views/focus.js";
import { ignoreSecondTaps } from "../../views/second-tap.js";
import { courseKeeper } from "./scorm.js";

ignoreSecondTaps(document.documentElement);
keepFocusIn(document.documentElement);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

init()
  .then(() => {
    const activity = unsealActivity(main.dataset.activity ?? "");
    const keeper = ("scorm" in main.dataset && courseKeeper(activity)) || deviceKeeper(activity);
    main.append(new ActivityPlayer(activity, keeper).element);
  })
  .catch((error) => main.append(trouble(error)));
