import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { referee } from '@rulewright/judge';
import { featuresOf, lawsOf, messagesOf, schemaChanges, showValue } from '@rulewright/runner';
import { canonical, inForce, recordOf, same, type Suite } from '@rulewright/spec';
import { portable } from './portable-schema.js';

const FOLDER = join(import.meta.dirname, '../releases');

/** What an edition was when it was released. Its inputs are kept, so generators are free to change. */
export interface Release {
  format: 1;
  parameters: Record<string, unknown>;
  /** Of its features, clauses and laws. */
  ids: string[];
  /** Each allowed reading, after the id of its open point. */
  readings: string[];
  schemas: Record<string, object>;
  /** Inputs, each with a digest of its right output. */
  scenes: { input: unknown; outcome: string }[];
}

/** The last bits of a fraction may differ from one version of Node to the next. */
export function digestOf(value: unknown): string {
  const rounded = JSON.stringify(value, (_, part: unknown) =>
    typeof part === 'number' && !Number.isInteger(part) ? Number(part.toFixed(6)) : part,
  );
  return createHash('sha256')
    .update(canonical(JSON.parse(rounded)))
    .digest('hex')
    .slice(0, 12);
}

/** An edition as it is now. */
export function releaseOf(suite: Suite, inputs: readonly unknown[]): Release {
  const { edition } = suite;
  const { parameters, clauses, features, openPoints } = edition;
  const model = referee(edition, featuresOf(edition), {});
  return {
    format: 1,
    parameters: recordOf(parameters),
    ids: inForce([...features, ...clauses, ...lawsOf(suite)], parameters).map(({ id }) => id),
    readings: inForce(openPoints, parameters).flatMap(({ id, readings }) =>
      Object.keys(readings).map((name) => `${id} ${name}`),
    ),
    schemas: messagesOf(edition),
    scenes: inputs.map((input) => ({
      input,
      outcome: edition.objection(input, model) ?? digestOf(model.forward(input).output),
    })),
  };
}

/** How an edition departs from its release. New ids, new parameters and new wording do not count. */
export function departures(suite: Suite, then: Release): string[] {
  const now = releaseOf(
    suite,
    then.scenes.map(({ input }) => input),
  );
  const schemas = Object.fromEntries(
    Object.entries(then.schemas).map(([name, schema]) => [name, portable(schema)]),
  );
  const lacking = (list: string[], other: string[]): string[] =>
    list.filter((one) => !other.includes(one));
  const changed = then.scenes.filter(({ outcome }, n) => outcome !== now.scenes[n]?.outcome);
  const [smallest] = changed
    .map(({ input }) => input)
    .sort((a, b) => suite.size(a) - suite.size(b));
  return [
    ...Object.entries(then.parameters)
      .filter(([name, value]) => !same(value, now.parameters[name]))
      .map(
        ([name, value]) =>
          `${name} was ${showValue(value)}, and is ${showValue(now.parameters[name])}.`,
      ),
    ...lacking(then.ids, now.ids).map((id) => `${id} is gone.`),
    ...lacking(then.readings, now.readings).map((reading) => `The reading ${reading} is gone.`),
    ...lacking(now.readings, then.readings).map((reading) => `The reading ${reading} is new.`),
    ...schemaChanges(schemas, now.schemas).map(
      (one) => `In ${one.schema}, ${one.path} ${one.change}.`,
    ),
    ...(changed.length > 0
      ? [`${changed.length} scenes end otherwise. The smallest: ${JSON.stringify(smallest)}`]
      : []),
  ];
}

const pathOf = (id: string): string => join(FOLDER, `${id}.json.gz`);

export function readRelease(id: string): Release | undefined {
  return existsSync(pathOf(id))
    ? (JSON.parse(gunzipSync(readFileSync(pathOf(id))).toString()) as Release)
    : undefined;
}

export function writeRelease(id: string, release: Release): void {
  writeFileSync(pathOf(id), gzipSync(JSON.stringify(release), { level: 9 }));
}
