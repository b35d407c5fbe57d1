// The classes of intent. Each is declared once, in Python, beside the intent's handler.

/** @import {Intent} from "./types.js" */

/** @param {Intent} intent */
export const classOf = ({ type }) => INTENT_CLASSES[type];

/**
 * Whether the page sends this intent by itself, without a press.
 * @param {Intent} intent
 */
export const isRoutine = (intent) => classOf(intent) === "routine";

/**
 * An opening is a new deal that the page has already shown.
 * @param {Intent} intent
 */
export const isDeal = (intent) => classOf(intent) === "deal" || intent.type === "opening";

/** @param {{intent: Intent}} press */
export const changesTheTable = ({ intent }) => classOf(intent) === "action";
