// tools/bundle.js replaces these names with their values.

/** Where the build put each file that is loaded by address, from the site's root. */
declare const FILES: Record<
  "page" | "pyscript" | "pyodide" | "stdlib" | "interpreter" | "worker" | "spider" | "data",
  string
>;
/** Each language's files, by its code. English comes first, and has only its prepared deals. */
declare const LANGUAGES: Record<string, { openings: string; page?: string; catalogue?: string }>;
/** The gate makes this, before the page's script has come. */
declare var translator: import("./scripts/translator.js").Translator;
declare const PYODIDE: { version: string; info: object };
/** Python can start without the files that are `late`. Only some languages need `optional` ones. */
declare const MANIFEST: {
  url: string;
  size: number;
  sha256: string;
  late: boolean;
  optional: boolean;
}[];
/** The size of `FILES.data`, for its progress bar. */
declare const DATA_BYTES: number;
/** From spider/saves/. */
declare const DEFAULT_SETTINGS: import("./scripts/types.js").Settings;
declare const LARGEST_FILE: number;
/** From `intent_classes` in spider/app/registry.py. */
declare const INTENT_CLASSES: Record<
  import("./scripts/types.js").Intent["type"],
  "routine" | "request" | "aimed" | "deal" | "action" | "apart" | "shown"
>;
