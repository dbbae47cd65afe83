// Bundles what "rulewright site" sends to a browser: the theme, and the playground's page.
import { build, type Metafile, type Plugin } from 'esbuild';

/** The editor would bring a Markdown renderer and a highlighter, only to show the descriptions of a schema. */
const plainDescriptions: Plugin = {
  name: 'plain-descriptions',
  setup(bundler) {
    bundler.onLoad({ filter: /codemirror-json-schema.dist.utils.markdown\.js$/ }, () => ({
      contents:
        'export const renderMarkdown = (text) => Object.assign(document.createElement("p"), { textContent: text }).innerHTML;',
    }));
  },
};

/** Gives what each bundle was made of. */
export async function buildSiteAssets(): Promise<Metafile[]> {
  const common = {
    outdir: 'dist/site',
    bundle: true,
    format: 'esm',
    target: 'es2022',
    metafile: true,
    jsx: 'automatic',
    jsxImportSource: 'vue',
  } as const;
  const results = await Promise.all([
    build({
      ...common,
      entryPoints: { theme: 'packages/site/src/theme/index.ts' },
      external: ['vue', 'vitepress'],
    }),
    build({
      ...common,
      entryPoints: { playground: 'packages/site/src/playground/main.tsx' },
      minify: true,
      plugins: [plainDescriptions],
      define: {
        'process.env.NODE_ENV': '"production"',
        __VUE_OPTIONS_API__: 'false',
        __VUE_PROD_DEVTOOLS__: 'false',
        __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
      },
    }),
  ]);
  return results.map(({ metafile }) => metafile);
}
