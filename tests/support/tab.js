// As much of a browser's tab as the site's modules need in order to load in Node.
import "./english.js";

Object.assign(globalThis, {
  window: globalThis,
  location: new URL("http://127.0.0.1/"),
  history: { length: 1, state: null, replaceState() {} },
  addEventListener() {},
  removeEventListener() {},
});
