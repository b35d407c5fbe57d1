// The licences of everything that the site ships.

import { existsSync, readdirSync, readFileSync } from "node:fs";

/** These are used to build the site, and none of their code is in it. */
const NOT_SHIPPED = /esbuild|@babel\/|@types\/|\/ws$/;

export function licenses() {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const notices = Object.entries(packages)
    .filter(([path, { dev }]) => path && !dev && !NOT_SHIPPED.test(path) && existsSync(path))
    .map(([path, { version, license }]) => {
      const file = readdirSync(path).find((name) => /^licen[sc]e/i.test(name));
      const title = `${path.replace("node_modules/", "")} ${version} (${license})`;
      return [title, file ? readFileSync(`${path}/${file}`, "utf8") : ""];
    });
  const carried = readdirSync("licenses").map((name) => [
    name,
    readFileSync(`licenses/${name}`, "utf8"),
  ]);
  return [["Spider Loft", readFileSync("../LICENSE", "utf8")], ...notices, ...carried]
    .map(([title, text]) => `${title}\n${"=".repeat(title.length)}\n${text.trim()}\n`)
    .join("\n\n");
}
