// Defines the element. Importing it on a server, or twice, does no harm.
import { LightsOutElement } from "./element.js";

if (globalThis.customElements && !customElements.get("lights-out")) {
  customElements.define("lights-out", LightsOutElement);
}

export { LightsOutElement };
