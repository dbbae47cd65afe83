import type { Engine } from '@rulewright/protocol';
import type { Suite } from '@rulewright/spec';
import { Bench } from './bench.js';
import { handshake, type Limits } from './handshake.js';
import { negotiate } from './negotiate.js';
import type { Report } from './report.js';

/** A bench that its caller must close, or else the reason why there is none. */
export type Opened = { engine: Report['engine'] } & (
  { bench: Bench; notes: string[] } | { bench?: undefined; doubt: string }
);

/** Starts an engine, and settles what it is held to. */
export async function openBench(
  suite: Suite,
  engine: Engine,
  features: readonly string[] | undefined,
  limits: Limits,
): Promise<Opened> {
  const greeted = await handshake(engine, limits);
  if (typeof greeted === 'string') return { engine: undefined, doubt: greeted };
  const { connection, description } = greeted;
  const { name = 'unnamed engine', version = '', rulesets } = description;
  const { features: claimed = [], parameters = {} } = rulesets[suite.edition.id] ?? {};
  const about = { name, version, features: claimed, parameters };
  const terms = negotiate(suite.edition, description, features);
  if (typeof terms === 'string') {
    await connection.close();
    return { engine: about, doubt: terms };
  }
  const bench = new Bench(suite, terms.referee, engine, limits, connection);
  return { engine: about, bench, notes: terms.notes };
}
