import { basesOf, type Edition, recordOf, shareCode } from '@rulewright/spec';
import type { Lineage } from '../files/report.js';

/** How a proposal stands to the edition at the bottom of it. */
export function lineageOf(edition: Edition): Lineage {
  const root = basesOf(edition).at(-1) ?? edition;
  const set = Object.entries(recordOf(edition.parameters)).filter(([name]) =>
    edition.fixed?.includes(name),
  );
  return { base: root.id, parameters: Object.fromEntries(set), code: !shareCode(edition, root) };
}
