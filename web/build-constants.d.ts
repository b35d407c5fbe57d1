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
/** The size of `FILES.data`, for its progress bar. */
declare const DATA_BYTES: number;
/** From spider/saves/. */
declare const DEFAULT_SETTINGS: import("./scripts/types.js").Settings;
declare const LARGEST_FILE: number;
