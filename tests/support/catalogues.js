// Catalogues made for a test, and the way from an English label to another language's.
import { parse } from "@messageformat/parser";
import { build } from "esbuild";
import { moduleOf, readLanguage } from "../../scripts/build/words.js";
import { root } from "../../scripts/setup/shell.js";

const english = readLanguage("en");
const ACCENTS = { a: "á", e: "é", i: "í", o: "ó", u: "ú", y: "ý" };

export async function bundledCatalogue(code, own, source = english) {
  const contents = moduleOf(code, Object.keys(source), own, source);
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    format: "esm",
    write: false,
  });
  return outputFiles[0].text;
}

/** English a third longer, as every other vowel is doubled. Its accents tell it from text that was missed. */
export const PSEUDO = Object.fromEntries(
  Object.entries(english).map(([key, message]) => {
    const texts = (tokens) =>
      tokens.flatMap((token) =>
        token.type === "content"
          ? [token.ctx]
          : (token.cases ?? []).flatMap((each) => texts(each.tokens)),
      );
    let count = 0;
    const stretched = (text) =>
      text.replace(
        /<math>.*?<\/math>|<\/?\w+>|[aeiouy]/g,
        (sign) => ACCENTS[sign]?.repeat(++count % 4 ? 2 : 1) ?? sign,
      );
    const spliced = texts(parse(message)).reduceRight(
      (whole, { offset, text }) =>
        whole.slice(0, offset) + stretched(text) + whole.slice(offset + text.length),
      message,
    );
    return [key, spliced];
  }),
);

/** Matches what a catalogue calls the control with this English label. */
export function labelIn(catalogue, label) {
  const keys = Object.keys(english).filter((key) => english[key] === label);
  if (keys.length === 0) throw new Error(`No message is "${label}".`);
  const names = keys.map((key) => catalogue[key].replace(/[.*+?^$()[\]|\\]/g, "\\$&"));
  return new RegExp(`^(${names.join("|")})$`);
}
