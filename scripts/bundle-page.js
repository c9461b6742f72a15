import { build } from 'esbuild';

await build({
  entryPoints: ['main.ts', 'style.css', 'index.html'].map((file) => `src/playground/page/${file}`),
  outdir: 'dist/playground/page',
  loader: { '.html': 'copy' },
  bundle: true,
  minify: true,
  format: 'esm',
});
