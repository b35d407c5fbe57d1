// tools/bundle.js replaces these names with their values.

/** Where the build put each file that is loaded by address, from the site's root. */
declare const FILES: Record<
  | "page"
  | "pyscript"
  | "pyodide"
  | "stdlib"
  | "interpreter"
  | "worker"
  | "spider"
  | "data"
  | "openings",
  string
>;
declare const PYODIDE: { version: string; info: object };
/** Python can start without the files that are `late`. */
declare const MANIFEST: { url: string; size: number; sha256: string; late: boolean }[];
/** From spider/app/protocol/intents.py. */
declare const WITHOUT_DATA: string[];
/** From spider/text/page.py. */
declare const TEXT: import("./scripts/types.js").Sentences;
