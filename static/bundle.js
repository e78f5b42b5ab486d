// Bundles the scripts and styles. The site builder runs it as: node bundle.js OUT_DIR WASM_EXEC_JS
import { argv } from "node:process";
import { build } from "esbuild";

await build({
  entryPoints: ["static/js/early.js", "static/js/main.js", "static/js/worker.js", "static/css/main.css"],
  entryNames: "[name]",
  outdir: argv[2],
  alias: { "wasm_exec.js": argv[3] },
  bundle: true,
  minify: true,
  target: "es2022",
});
