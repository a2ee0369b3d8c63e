// The Teach page: a picture for each of its three choices.
import { generate } from "#wasm";
import { addHeader, part, withEngine } from "../../site/page.js";
import { boardSvg } from "../../views/board-svg.js";
import { PAPER } from "../../views/inks.js";
import { sample } from "../../views/samples.js";

addHeader("Teach");
withEngine(() => {
  part("#activity").append(sample("2x2", 0), sample("3x3", 4), sample("hex2", 0), sample("4x4", 5));
  part("#worksheet").append(
    ...[1, 2, 3, 4].map((seed) => boardSvg("3x3", generate("3x3", { seed }), { ink: PAPER })),
  );
  part("#board").append(sample("5x5", 6, 18));
});
