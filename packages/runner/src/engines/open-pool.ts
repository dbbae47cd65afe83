import type { Engine } from '@rulewright/protocol';
import { basesOf, type Suite } from '@rulewright/spec';
import { EnginePool } from './engine-pool.js';
import { handshake, type Limits } from './handshake.js';
import { negotiate } from './negotiate.js';
import type { Report } from '../files/report.js';

/** A pool that its caller must close, or else the reason why there is none. */
export type Opened = { engine: Report['engine'] } & (
  { pool: EnginePool; notes: string[] } | { pool?: undefined; doubt: string }
);

const OWN_MODEL =
  'This is the spec against itself: its own model gave the answers. That shows whether its cases reach its rules, and certifies no engine.';

/** Starts an engine, and settles what it is held to. */
export async function openPool(
  suite: Suite,
  engine: Engine,
  { features, asBase, ...limits }: Limits & { features?: readonly string[]; asBase?: boolean },
): Promise<Opened> {
  const greeted = await handshake(engine, limits);
  if (typeof greeted === 'string') return { engine: undefined, doubt: greeted };
  const { connection, description } = greeted;
  const { name = 'unnamed engine', version = '', rulesets } = description;
  const { id: own, base = suite.edition } = suite.edition;
  const known = basesOf(suite.edition).find((one) => Object.hasOwn(rulesets, one.id));
  const id = asBase ? (known ?? base).id : own;
  const { features: claimed = [], parameters = {}, model } = rulesets[id] ?? {};
  const about = { name, version, features: claimed, parameters, ...(model && { model }) };
  const terms = negotiate(suite, id, description, features);
  if (typeof terms === 'string') {
    await connection.close();
    const hint =
      known && !rulesets[id]
        ? ` To see where an engine for ${known.id} would fail, add --as-base.`
        : '';
    return { engine: about, doubt: terms + hint };
  }
  const pool = new EnginePool(suite, terms.referee, id, engine, limits, connection);
  return {
    engine: about,
    pool,
    notes: [
      ...(asBase ? [`The engine was asked for ${id}, and judged by ${own}.`] : []),
      ...(model ? [OWN_MODEL] : []),
      ...terms.notes,
    ],
  };
}
