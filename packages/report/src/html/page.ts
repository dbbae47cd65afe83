import { type Content, markup, type Markup } from '../markup.js';
import { darkPictures } from '../svg/palette.js';
import { SCRIPT, SCRIPT_HASH } from '../viewer/script.js';
import { VIEWER_CSS } from '../viewer/viewer.js';
import { SCENE_CSS } from './scene.js';

/** Whatever a page holds, it runs nothing and fetches nothing, but for what its kind of viewer needs. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'";
const VIEWERS = {
  replays: `; script-src '${SCRIPT_HASH}'`,
  live: `; script-src '${SCRIPT_HASH}'; connect-src 'self'; form-action 'none'`,
};

const CSS = `
:root{color-scheme:light dark;--page:#f6f7f9;--paper:#fff;--ink:#1c2128;--dim:#59626e;--line:#d5dae1;--accent:#2260c4;--good:#17753d;--bad:#c22b32;--open:#8f5600}
@media (prefers-color-scheme:dark){:root{--page:#131519;--paper:#1d2026;--ink:#e8ebf0;--dim:#a2abb8;--line:#3d434e;--accent:#7fb0ff;--good:#55cc85;--bad:#ff8489;--open:#f0b34f}${darkPictures('.card')}}
*{box-sizing:border-box}
body{margin:0;background:var(--page);color:var(--ink);font:16px/1.5 system-ui,sans-serif;overflow-wrap:anywhere}
main{max-width:1112px;margin:auto;padding:24px 16px 48px}
h1{font-size:1.6rem;line-height:1.25;margin:.3em 0}
h2{font-size:1.25rem;margin:1.6em 0 .5em}
h3{font-size:1.15rem;margin:0}h3 code{font-weight:700}
a{color:var(--accent)}
code,pre{font:.875em/1.5 ui-monospace,Menlo,Consolas,monospace}
pre{margin:8px 0;padding:10px 12px;max-height:26em;overflow:auto;white-space:pre-wrap;background:var(--page);border-radius:6px}
pre.command{user-select:all}
header,article,.panel{background:var(--paper);border:1px solid var(--line);border-radius:10px;padding:18px 22px;margin-bottom:14px}
header{border-top:6px solid var(--tone,var(--line))}
.good{--tone:var(--good)}.bad{--tone:var(--bad)}.open{--tone:var(--open)}.off{--tone:var(--dim)}
.good,.bad,.open,.off{color:var(--tone)}header.good,header.bad,header.open{color:inherit}
.verdict{margin:0;color:var(--tone);font-weight:700;letter-spacing:.06em;text-transform:uppercase}
.dim,footer,th,dt{color:var(--dim)}p.dim,div.dim{font-size:.875rem}
dl{display:grid;grid-template-columns:fit-content(10em) 1fr;gap:4px 18px;margin:14px 0}dd{margin:0}
.chip{display:inline-block;margin:0 4px 4px 0;padding:0 9px;border:1px solid;border-radius:12px;font-size:.85rem}
.wide{overflow-x:auto}
table{width:100%;margin:12px 0;border-collapse:collapse;font-size:.925rem}
th,td{padding:6px 14px 6px 0;text-align:left;vertical-align:top;border-bottom:1px solid var(--line)}
th{font-weight:600}tr:last-child>td{border:0}
.wide td,.wide th{overflow-wrap:break-word}
.figures td:not(:first-child),.figures th{white-space:nowrap;text-align:right;font-variant-numeric:tabular-nums}.figures td:first-child{min-width:11em}
.checks td:first-child{width:1.8em}.checks td:last-child{width:12em}
.bar{display:block;height:5px;border-radius:3px;background:var(--tone)}
summary{cursor:pointer;padding:6px 0}
footer{margin-top:28px;font-size:.875rem}
@media (max-width:600px){main{padding:10px 8px 32px}header,article,.panel{padding:14px 10px}h1{font-size:1.3rem}dl{gap:4px 10px;grid-template-columns:6em 1fr}.checks td:last-child{width:5.5em}}
${SCENE_CSS}@media (max-width:1110px){.scripted>figure{margin-top:0}}`;

/** How something fared, as a colour. */
export type Tone = 'good' | 'bad' | 'open' | 'off';

/** A whole page in one file. */
export function page(
  title: string,
  body: Content,
  suite: string,
  viewer?: keyof typeof VIEWERS,
): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}${viewer && VIEWERS[viewer]}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${{ source: viewer ? CSS + VIEWER_CSS : CSS }}</style>
</head>
<body><main>
${body}
<footer>Made by Rulewright ${suite}, which the makers of the game have not endorsed.</footer>
</main>${viewer && markup`<script>${{ source: SCRIPT }}</script>`}</body>
</html>
`.source;
}

/** A sentence in which what stands between backticks is code. */
export function sentence(text: string): Markup {
  return markup`${text.split(/`([^`]+)`/).map((part, n) => (n % 2 ? markup`<code>${part}</code>` : part))}`;
}

/** Nothing, if it has no rows. */
export function table(head: readonly Content[], rows: readonly (readonly Content[])[]): Content {
  const body = rows.map((row) => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`);
  return (
    rows.length > 0 &&
    markup`<div class="wide"><table><thead><tr>${head.map((cell) => markup`<th>${cell}</th>`)}</tr></thead><tbody>${body}</tbody></table></div>`
  );
}

/** Nothing, if it has no content. */
export function part(title: string, content: Content): Content {
  return markup`${content}`.source !== '' && markup`<h2>${title}</h2>\n${content}\n`;
}

export function panel(content: Content): Content {
  return markup`${content}`.source !== '' && markup`<div class="panel">${content}</div>`;
}

export function bullets(lines: readonly string[]): Content {
  return (
    lines.length > 0 && markup`<ul>${lines.map((line) => markup`<li>${sentence(line)}</li>`)}</ul>`
  );
}

export function facts(pairs: readonly (readonly [string, Content])[]): Markup {
  return markup`<dl>${pairs.map(([name, value]) => markup`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;
}

export const value = (text: string, tone?: Tone): Markup =>
  markup`<code${tone && markup` class="${tone}"`}>${text}</code>`;

export const commandLine = (purpose: string, text: string | undefined): Content =>
  text !== undefined && markup`<div class="dim">${purpose}</div><pre class="command">${text}</pre>`;

/** The characters of one JSON value that a page shows. */
const LONGEST = 50_000;

export function foldedJson(title: string, json: unknown): Content {
  if (json === undefined) return undefined;
  const text = JSON.stringify(json, null, 2);
  const shown =
    text.length > LONGEST ? `${text.slice(0, LONGEST)}\n… The rest is in the JSON file.` : text;
  return markup`<details><summary>${title}</summary><pre>${shown}</pre></details>`;
}
