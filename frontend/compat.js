// Holds the styles to the oldest browsers, by MDN's compatibility data. The build target and
// tsconfig's `lib` do the same for the scripts.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = {
  shared: { chrome: 79, safari_ios: 15 },
  design: { chrome: 79, safari_ios: 15 },
  tv: { chrome: 79 },
  player: { safari_ios: 15 },
  host: { safari_ios: 15 },
};
// Where a browser lacks one of these, the styles that use it say what happens.
const HARMLESS = ["focus-visible", "accent-color"];
// What the data cannot tell from a name alone.
const NEVER = [
  [/&/, "nesting"],
  // An old browser drops the declaration, which for a max-height does no harm.
  [/(?<!max-height: \d*)\d(dv|sv|lv|cq)[a-z]+\b/, "a new unit"],
  [/\b(color-mix|oklch|light-dark)\(/, "a new colour function"],
];
const NEVER_ON_TV = [
  [/[\s;{](row-|column-)?gap:/, "gap, which flex boxes lack there (use grid-gap on a grid)"],
  [/transition:(?!\s*(none|((opacity|transform)\b[^,;]*,?\s*)+);)/, "a costly transition"],
  [/(from|to|\d%)\s*\{[^}]*?[\s;](?!opacity|transform)[a-z-]+:/, "a costly animation"],
];

function lacks(feature, browser, version) {
  const support = [feature?.__compat?.support[browser] ?? []].flat();
  const since = (entry) => Number.parseFloat(String(entry.version_added).replace("≤", ""));
  const plain = support.filter((entry) => !entry.prefix && !entry.flags && !entry.alternative_name);
  return support.length > 0 && !plain.some((entry) => since(entry) <= version);
}

function* faults(styles, folder) {
  const named = [
    [/(?<=[\s;{])([a-z][a-z-]+):\s/g, css.properties],
    [/(?<!:\s?[\w-]*\s):{1,2}([a-z][a-z-]+)/g, css.selectors],
    [/@([a-z-]+)/g, css["at-rules"]],
  ];
  for (const [pattern, features] of named) {
    for (const [, name] of styles.matchAll(pattern)) {
      for (const [browser, version] of Object.entries(OLDEST[folder])) {
        const prefixedToo = styles.includes(`-webkit-${name}:`);
        if (lacks(features[name], browser, version) && !prefixedToo && !HARMLESS.includes(name)) {
          yield `${name} is not in ${browser} ${version}`;
        }
      }
    }
  }
  for (const [pattern, what] of [...NEVER, ...(OLDEST[folder].chrome ? NEVER_ON_TV : [])]) {
    if (pattern.test(styles)) yield `uses ${what}`;
  }
}

const root = process.argv[2] ?? "src";
for (const folder of readdirSync(root).filter((name) => name in OLDEST)) {
  for (const file of readdirSync(`${root}/${folder}`)) {
    const source = readFileSync(`${root}/${folder}/${file}`, "utf8");
    for (const [, styles] of source.matchAll(/\bcss`([^`]*)`/g)) {
      for (const fault of new Set(faults(styles, folder))) {
        console.error(`${root}/${folder}/${file}: ${fault}`);
        process.exitCode = 1;
      }
    }
  }
}
