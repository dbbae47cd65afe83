import { basename, extname } from 'node:path';
import { type Flaw, UsageError } from '@rulewright/runner';
import { amend, type Amendments, isRecord, recordOf, type Suite } from '@rulewright/spec';
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { readText } from '../files/read.js';
import { dataFlaw } from '../proposal.js';

/** The largest proposal, in bytes. A starter with every parameter in it has under 10 KiB. */
const MAX_PROPOSAL = 128 * 1024;

/** What comes along with pasted text, and makes the parser complain of something else. */
const STRAYS: [RegExp, string][] = [
  [/^```/m, 'Take out the ``` lines.'],
  [/\u00a0/, 'This is a no-break space. Type a plain one.'],
  [/^[ \t]*\/[/*]/m, 'A comment starts with #.'],
];

/** A word that a proposal's id can hold, from the name of its file. */
export function idFor(base: string, path: string): string {
  const name = basename(path, extname(path)).replace(/[^\w.-]+/g, '-');
  return `${base}+${name}`.replace(/(@.{100}).*/, '$1');
}

/** A proposal in YAML, or in JSON, which is YAML too. */
export class ProposalFile {
  private readonly lines = new LineCounter();
  private readonly document: Document;
  private readonly data: Record<string, unknown>;

  /** @throws UsageError if it cannot be read, or names no base. */
  constructor(private readonly path: string) {
    const text = readText(path, MAX_PROPOSAL).replace(/\r\n?/g, '\n');
    this.document = parseDocument(text, {
      lineCounter: this.lines,
      prettyErrors: false,
      stringKeys: true,
    });
    const [error] = [...this.document.errors, ...this.document.warnings];
    if (error) {
      const stray = STRAYS.find(([pattern]) => pattern.test(text));
      if (stray) throw this.errorAt(text.search(stray[0]), `Syntax error: ${stray[1]}`);
      const cause =
        error.code === 'MULTIPLE_DOCS' ? 'A second proposal starts here' : error.message;
      throw this.errorAt(error.pos[0], `Syntax error: ${cause}.`);
    }
    visit(this.document, {
      Alias: (_, { range }) => {
        throw this.errorAt(
          range?.[0] ?? 0,
          'A proposal takes no aliases. Put text that starts with * in quotes.',
        );
      },
    });
    const data: unknown = this.document.toJS();
    if (!isRecord(data))
      throw this.errorAt(
        0,
        'A proposal is lines of "name: value", such as "base: arena-hero@0.14".',
      );
    this.data = data;
    if (Number(data.format) > 1)
      throw this.error({
        path: ['format'],
        message: `Format ${data.format} needs a later release of Rulewright.`,
      });
  }

  /** The id or the path of what it changes. */
  get base(): string {
    const { base } = this.data;
    if (typeof base === 'string') return base;
    const near = Object.keys(this.data).find((key) => /^\W*ba/i.test(key));
    throw this.error({
      path: near ? [near] : [],
      message: 'A proposal names the edition that it changes, as in "base: arena-hero@0.14".',
    });
  }

  /**
   * What it changes, as plain data.
   * @throws UsageError if it does not fit its base.
   */
  amendmentsTo(base: Suite): Amendments {
    const data: Record<string, unknown> = { id: idFor(base.edition.id, this.path), ...this.data };
    const flaw = dataFlaw(base, data);
    if (flaw) throw this.error(flaw);
    const { id, summary } = data as { id: string; summary?: string | null };
    return {
      id,
      summary: summary?.trim().replace(/\.$/, ''),
      parameters: recordOf(data.parameters),
      units: recordOf(data.units) as Record<string, object>,
      laws: recordOf(data.laws),
    };
  }

  /** @throws UsageError if it does not fit its base. */
  applyTo(base: Suite): Suite {
    const amendments = this.amendmentsTo(base);
    try {
      return amend(base, amendments);
    } catch (error) {
      // All else has been checked: a new type has a name, or a number, that is taken.
      const { message, near = '' } = error as Error & { near?: string };
      throw this.error({
        path: near in recordOf(amendments.units) ? ['units', near] : ['units'],
        message,
      });
    }
  }

  error({ path, message }: Flaw): UsageError {
    const parent = this.document.getIn(path.slice(0, -1), true);
    const pair =
      isMap(parent) && parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1));
    const node = pair ? pair.key : this.document.getIn(path, true);
    return this.errorAt((isNode(node) && node.range?.[0]) || 0, message);
  }

  private errorAt(offset: number, message: string): UsageError {
    const { line, col } = this.lines.linePos(offset);
    return new UsageError(`${this.path}:${Math.max(1, line)}:${Math.max(1, col)}: ${message}`);
  }
}
