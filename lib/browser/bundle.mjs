// Usage: node bundle.mjs FOLDER. Writes the site's scripts, style sheet, fonts and their licences.
import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";

const outdir = process.argv[2];

// Every current browser reads WOFF2, so KaTeX's other font formats stay behind.
const woff2Only = {
  name: "woff2-only",
  setup(bundler) {
    bundler.onLoad({ filter: /katex\.min\.css$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(
        /,url\([^)]+\.(woff|ttf)\) format\(.+?\)/g,
        "",
      ),
      loader: "css",
    }));
  },
};

const { metafile } = await build({
  entryPoints: [
    { in: "src/book.ts", out: "book" },
    { in: "src/charts.ts", out: "charts" },
    { in: "src/lab/lab.ts", out: "lab" },
    { in: "src/tools/tools.ts", out: "tools" },
    { in: "styles/tools.css", out: "tools" },
    { in: "src/gallery.ts", out: "gallery" },
    { in: "styles/gallery.css", out: "gallery" },
    { in: "src/search.ts", out: "search" },
    { in: "styles/index.css", out: "style" },
    { in: "styles/lab.css", out: "lab" },
    { in: "styles/course.css", out: "course" },
  ],
  outdir,
  bundle: true,
  minify: true,
  metafile: true,
  legalComments: "none",
  target: ["es2021", "chrome100", "firefox100", "safari15"],
  loader: { ".woff2": "file" },
  assetNames: "fonts/[name]",
  plugins: [woff2Only],
});
await copyFile("styles/icon.svg", `${outdir}/icon.svg`);
await copyFile("node_modules/katex/dist/katex.min.js", `${outdir}/katex.js`);

const folders = Object.keys(metafile.inputs).map(
  (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0],
);
const packagesByLicence = new Map();
for (const folder of [...new Set(folders)].filter(Boolean).sort()) {
  const files = (await readdir(folder)).filter((name) => /^(licen[cs]e|notice)/i.test(name));
  const texts = await Promise.all(files.map((name) => readFile(`${folder}/${name}`, "utf8")));
  const licence = texts.join("\n");
  const name = folder.split("node_modules/").at(-1);
  packagesByLicence.set(licence, [...(packagesByLicence.get(licence) ?? []), name]);
}
const notices = [...packagesByLicence].map(
  ([licence, names]) => `${names.join(", ")}\n\n${licence}`,
);
await writeFile(`${outdir}/notices.txt`, notices.join(`\n${"=".repeat(80)}\n\n`));
