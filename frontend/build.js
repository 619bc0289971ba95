// Builds the bundles that are committed in the integration. With --check, only compares them.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { build } from "esbuild";
import { optimize } from "svgo";

const OUT = "../custom_components/werewolf/www";
const CREDITS = `/*! Werewolf for Home Assistant, MIT. Built from frontend/: do not edit.
Includes Lit (BSD-3-Clause, Google LLC), NoSleep.js (MIT, Rich Tibbett), icons from game-icons.net
(CC BY 3.0) and Cinzel (SIL OFL 1.1, The Cinzel Project Authors). See LICENSES.txt. */`;

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

// An icon is 512 units wide, so nobody can see a second decimal, and the icons are most of a page.
const outline = ({ body }) =>
  optimize(`<svg>${body}</svg>`, { floatPrecision: 1 }).data.match(/ d="([^"]+)"/)[1];

// Resolves `import paths from "game-icons"` to just the icons that src/shared/emblems.json names.
const gameIcons = {
  name: "game-icons",
  setup(bundle) {
    bundle.onResolve({ filter: /^game-icons$/ }, ({ path }) => ({ path, namespace: "icons" }));
    bundle.onLoad({ filter: /./, namespace: "icons" }, () => {
      const { icons } = read("node_modules/@iconify-json/game-icons/icons.json");
      const emblems = Object.entries(read("src/shared/emblems.json"));
      // Several ids share an icon, which is bundled once.
      const names = [...new Set(emblems.map(([, name]) => name))];
      const paths = names.map((name) => outline(icons[name]));
      const ids = emblems.map(([id, name]) => `"${id}": paths[${names.indexOf(name)}]`);
      return { contents: `const paths = ${JSON.stringify(paths)}; export default { ${ids} };` };
    });
  },
};

const { outputFiles } = await build({
  entryPoints: {
    card: "src/tv/card.ts",
    tv: "src/tv/page.ts",
    player: "src/player/page.ts",
    panel: "src/host/panel.ts",
  },
  outdir: OUT,
  bundle: true,
  minify: true,
  format: "iife",
  target: ["chrome79", "safari15"],
  loader: { ".woff2": "base64" },
  plugins: [gameIcons],
  banner: { js: CREDITS },
  legalComments: "none",
  write: false,
});

const licences = [
  ["Lit", "lit/LICENSE"],
  ["NoSleep.js", "nosleep.js/LICENSE"],
  ["Cinzel", "@fontsource/cinzel/LICENSE"],
].map(([name, file]) => `## ${name}\n\n${readFileSync(`node_modules/${file}`, "utf8").trim()}\n`);
licences.push(
  "## Icons\n\nThe emblems and the brand icon are by Lorc, Delapouite and the other artists of\n" +
    "game-icons.net, under the Creative Commons Attribution 3.0 licence. They are recoloured here.\n",
);
const notice = { path: `${OUT}/LICENSES.txt`, text: licences.join("\n").replaceAll("\r", "") };

for (const { path, text } of [...outputFiles, notice]) {
  if (!process.argv.includes("--check")) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(
      `${basename(path)} differs from its source. Run: npm run build --prefix frontend`,
    );
    process.exitCode = 1;
  }
}
