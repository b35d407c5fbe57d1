// Where cards lie. Lengths are in pixels; nothing here touches the page.

/** @import {Column} from "../types.js" */

/**
 * @typedef {{left: number, top: number, width: number, height: number}} Box
 * @typedef {{width: number, height: number, strip: number}} CardSize `strip` shows rank and suit.
 * @typedef {{x: number, y: number, strip: number, folded: boolean}} Spot
 * @typedef {{x: number, spots: Spot[], folded: boolean}} Lane
 */

const ASPECT = 1.4;
const SLIVER = 3;
const LEAST_STRIP = 12;
/** As a last resort, an index shrinks by this much more before it is left blank. */
const LEEWAY = 2;

/**
 * An index can shrink to this height, and still be read.
 * @param {CardSize} size
 */
const leastStrip = ({ strip }) => Math.min(strip, Math.max(LEAST_STRIP, Math.round(strip * 0.66)));

/**
 * @param {Box} area
 * @param {boolean} largeIndices
 * @param {number} lanes
 * @returns {CardSize}
 */
export function cardSize(area, largeIndices, lanes = 10) {
  const lane = area.width / lanes;
  const width = Math.floor(Math.min(lane - Math.max(2, lane * 0.09 - 2), area.height / 5.2));
  const plain = Math.max(Math.min(17, width * 0.47), width * 0.245);
  const strip = Math.round(largeIndices ? Math.min(plain * 1.35, width * 0.56) : plain);
  return { width, height: Math.round(width * (width < 48 ? 1.5 : ASPECT)), strip };
}

/**
 * How far each card lies below the one before. A column that is too long gives way in this order:
 * spare room, face-down cards, and the size of every index. If that is not enough, the middles of
 * clean runs fold, and the other indices shrink only as they must. The named cards go last.
 * @param {Column} column
 * @param {CardSize} size
 * @param {number} height
 * @param {Set<string>} named The faces that the player is being told about.
 */
function steps({ hidden, cards, seams }, size, height, named) {
  const inner = (/** @type {number} */ at) => seams[at] === "run" && seams[at + 1] === "run";
  const kinds = [
    ...Array(hidden).fill("down"),
    ...cards.map((face, at) => (named.has(face) ? "named" : inner(at) ? "inner" : "shown")),
  ].slice(0, -1);
  const roomy = Math.max(size.strip * 1.25, Math.min(size.height * 0.52, 28));
  /** @type {Record<string, number>} */
  const step = { down: Math.max(8, size.width * 0.13), inner: roomy, shown: roomy, named: roomy };
  const excess = () => kinds.reduce((sum, kind) => sum + step[kind], size.height - height);
  /** @type {(giving: string[], least: number) => void} */
  const squeeze = (giving, least) => {
    const share = excess() / kinds.filter((kind) => giving.includes(kind)).length;
    if (share <= 0 || !Number.isFinite(share)) return;
    for (const kind of giving) step[kind] = Math.max(least, step[kind] - share);
  };
  squeeze(["inner", "shown", "named"], size.strip);
  squeeze(["down"], Math.max(SLIVER, size.width * 0.05));
  const least = leastStrip(size);
  squeeze(["inner", "shown", "named"], least);
  if (excess() > 0.01) {
    [step.shown, step.named, step.inner] = [size.strip, size.strip, least - LEEWAY - 1];
    squeeze(["inner"], SLIVER);
  }
  squeeze(["shown", "named"], least);
  squeeze(["down", "inner"], 1);
  squeeze(["shown"], SLIVER);
  squeeze(["down", "inner", "shown"], 0);
  squeeze(["named"], 0);
  return kinds.map((kind) => step[kind]);
}

/**
 * A fanned-out column wraps into several lanes, with every card readable.
 * @param {Column} column
 * @param {CardSize} size
 * @param {number} height
 */
function fan({ hidden, cards }, size, height) {
  const fits = Math.max(1, Math.floor((height - size.height - hidden * SLIVER) / size.strip) + 1);
  const perLane = Math.ceil(cards.length / Math.ceil(cards.length / fits));
  return [
    ...Array.from({ length: hidden }, (_, at) => ({ lane: 0, y: at * SLIVER })),
    ...cards.map((_, at) => ({
      lane: Math.floor(at / perLane),
      y: hidden * SLIVER + (at % perLane) * size.strip,
    })),
  ];
}

/**
 * The size at which there is a lane for each column, and as many as it needs for the fanned one.
 * @param {Column} column
 * @param {Box} area
 * @param {(lanes: number) => CardSize} sizeFor
 */
export function sizeToFan(column, area, sizeFor) {
  for (let extra = 0; ; extra++) {
    const size = sizeFor(10 + extra);
    if ((fan(column, size, area.height).at(-1)?.lane ?? 0) <= extra) return size;
  }
}

/**
 * @param {Column[]} columns
 * @param {Box} area
 * @param {CardSize} size
 * @param {number | null} fanned
 * @param {Set<string>} named
 * @returns {Lane[]}
 */
export function layOut(columns, area, size, fanned, named) {
  const spread = fanned === null ? [] : fan(columns[fanned], size, area.height);
  const extra = spread.at(-1)?.lane ?? 0;
  const lanes = columns.length + extra;
  const margin = Math.min(area.width / 10 - size.width, size.width * 0.16);
  const pitch = Math.min(size.width + margin, (area.width - margin - size.width) / (lanes - 1));
  const left = area.left + (area.width - pitch * (lanes - 1) - size.width) / 2;

  return columns.map((column, at) => {
    const x = left + pitch * (fanned !== null && at > fanned ? at + extra : at);
    if (at === fanned) {
      const spots = spread.map(({ lane, y }) => ({
        x: x + pitch * lane,
        y: area.top + y,
        strip: size.strip,
        folded: false,
      }));
      return { x, spots, folded: false };
    }
    const gaps =
      column.hidden + column.cards.length > 0
        ? [...steps(column, size, area.height, named), size.height]
        : [];
    let y = area.top;
    const spots = gaps.map((gap, index) => {
      y += gap;
      const isReadable = gap >= leastStrip(size) - LEEWAY;
      const strip = isReadable ? Math.min(size.strip, Math.floor(gap + 0.01)) : size.strip;
      return { x, y: y - gap, strip, folded: index >= column.hidden && !isReadable };
    });
    return { x, spots, folded: spots.some((spot) => spot.folded) };
  });
}
