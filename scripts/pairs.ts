// Lists the pairs of clauses that never meet in the cases of a default run, as the rules play them.
import { parseArgs } from 'node:util';
import { suiteOf } from '@rulewright/cli';
import { referee } from '@rulewright/judge';
import { CasePlayer, featuresOf } from '@rulewright/runner';
import { ANYONE, applicable, copyOf, groupBy } from '@rulewright/spec';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    features: { type: 'string' },
    cases: { type: 'string' },
    seed: { type: 'string', default: '1' },
  },
});
const suite = suiteOf(positionals[0] ?? '');
const features = values.features?.split(',') ?? featuresOf(suite.edition);
const model = referee(suite.edition, features, {});
const ids = applicable(suite.edition.clauses, model).map(({ id }) => id);
const numbers = new Map(ids.map((id, n) => [id, n]));

/** Which clauses have met, as a square table. */
class Meetings {
  private readonly met = new Uint8Array(ids.length ** 2);

  add(citations: readonly { id: string }[]): void {
    const present = [...new Set(citations.flatMap(({ id }) => numbers.get(id) ?? []))];
    for (const a of present) for (const b of present) this.met[a * ids.length + b] = 1;
  }

  has(a: number, b: number): boolean {
    return this.met[a * ids.length + b] === 1;
  }
}

const [inCase, onSubject] = [new Meetings(), new Meetings()];
const player = new CasePlayer(suite, {
  seed: Number(values.seed),
  features,
  ...(values.cases && { cases: Number(values.cases) }),
});
for (let number = 0; number < player.generated; number++) {
  await player.play(number, (input) => {
    const { output, citations } = model.forward(input);
    const decided = citations.filter(({ subject }) => subject !== ANYONE);
    inCase.add(decided);
    for (const some of groupBy(decided, ({ subject }) => subject).values()) onSubject.add(some);
    return { kind: 'result', result: copyOf(output) };
  });
}

/** Prints, for each clause, the later ones with which it fails a test. It gives their number. */
function listApart(title: string, isApart: (a: number, b: number) => boolean): number {
  const rows = ids.map((id, a) => ({ id, others: ids.filter((_, b) => b > a && isApart(a, b)) }));
  console.log(title);
  for (const { id, others } of rows) if (others[0]) console.log(`  ${id}: ${others.join(' ')}`);
  return rows.reduce((sum, { others }) => sum + others.length, 0);
}

const family = (n: number): string | undefined => ids[n]?.split('.')[0];
const strangers = listApart('Never in one case:', (a, b) => !inCase.has(a, b));
const neighbours = listApart(
  '\nOf one family and in one case, but never on one subject in one step:',
  (a, b) => family(a) === family(b) && inCase.has(a, b) && !onSubject.has(a, b),
);
const pairs = (ids.length * (ids.length - 1)) / 2;
console.log(
  `\nOf ${pairs} pairs, ${strangers} never meet in ${player.generated} cases, and ${neighbours} more of one family never on one subject.`,
);
