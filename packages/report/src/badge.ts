import type { Report } from '@rulewright/runner/pure';
import { markup, type Markup } from './markup.js';
import { plainLine } from './plain-text.js';
import { shortfallOf } from './report-words.js';

const COLOURS = { conformant: '#1f8748', nonconformant: '#d1343b', inconclusive: '#a86400' };
const NO_ENGINE = '#6b7280';
const SHORT_RUN = '#6b7a1c';

/** A report as an SVG badge. A certificate for only some features, with something left out, or from a short run, says so. */
export function svgBadge(report: Report): string {
  const { ruleset, verdict, leftOut } = report;
  const { tested, notTested } = report.features;
  const shortfall = shortfallOf(report);
  const model = report.engine?.model === true;
  const some = verdict === 'conformant' && notTested.length > 0;
  const which =
    tested.length === 1
      ? plainLine(tested.join()).slice(0, 40)
      : `${tested.length} of ${tested.length + notTested.length} features`;
  const [label, message] = [
    plainLine(ruleset).slice(0, 80),
    (some ? `${verdict} for ${which}` : verdict) +
      (model ? ', as the spec against itself' : '') +
      (verdict === 'conformant' && leftOut ? `, ${leftOut.length} left out` : '') +
      (shortfall ? `, short run: ${shortfall}` : ''),
  ];
  const widthOf = (text: string): number => Math.round(text.length * 6.4) + 14;
  const half = (text: string, x: number, fill: string): Markup =>
    markup`<rect x="${x}" width="${widthOf(text)}" height="20" fill="${fill}"/><text x="${x + 7}" y="14" textLength="${widthOf(text) - 14}" lengthAdjust="spacingAndGlyphs" fill="#fff">${text}</text>`;
  const width = widthOf(label) + widthOf(message);
  return markup`<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width}" height="20" font-family="Verdana, DejaVu Sans, sans-serif" font-size="11"><title>${label}: ${message}</title><clipPath id="round"><rect width="${width}" height="20" rx="3"/></clipPath><g clip-path="url(#round)">${half(label, 0, '#444b55')}${half(message, widthOf(label), model ? NO_ENGINE : shortfall ? SHORT_RUN : COLOURS[verdict])}</g></svg>\n`
    .source;
}
