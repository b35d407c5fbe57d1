// The twelve court figures, cut from a package of whole cards and laid side by side in one picture.

import { build } from "esbuild";

/** @typedef {{tag: string, props: Record<string, any>, children: (Shape | null)[]}} Shape */

const [WIDTH, HEIGHT] = [164.8, 260.8];
/** @type {Record<string, string>} The package's primaries, toned to sit beside our indices. */
const INKS = { "#44F": "#33408f", red: "#c5283a", "#FC4": "#efc05a" };

/**
 * The package is made of React components. This stands in for React, and keeps their plain shapes.
 * @returns {Promise<Record<string, (props: object) => Shape>>}
 */
async function loadCards() {
  const react =
    "export const createElement = (tag, props, ...children) => ({ tag, props, children })";
  const { outputFiles } = await build({
    entryPoints: ["@letele/playing-cards/dist/index.esm.js"],
    bundle: true,
    format: "esm",
    write: false,
    alias: { react: `data:text/javascript,${react}` },
  });
  return import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`
  );
}

/**
 * @param {Shape | null} shape
 * @returns {string}
 */
function markup(shape) {
  if (!shape) return "";
  const attributes = Object.entries(shape.props ?? {}).map(([name, value]) => {
    const plain = name
      .replace("xlinkHref", "href")
      .replace(/^stroke([A-Z])/, (_, c) => `stroke-${c.toLowerCase()}`);
    return ` ${plain}="${INKS[value] ?? value}"`;
  });
  return `<${shape.tag}${attributes.join("")}>${shape.children.map(markup).join("")}</${shape.tag}>`;
}

export async function courtFigures() {
  const cards = await loadCards();
  const figures = [..."SHDC"]
    .flatMap((suit) => [..."jqk"].map((rank) => cards[suit + rank]({})))
    .map(({ children }, at) => {
      const figure = children.filter(
        (shape) => shape?.tag === "defs" || shape?.props.width === WIDTH,
      );
      return `<g transform="translate(${(at + 0.5) * WIDTH} ${HEIGHT / 2})">${figure.map(markup).join("")}</g>`;
    });
  const box = `0 0 ${figures.length * WIDTH} ${HEIGHT}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${figures.join("")}</svg>`;
}
