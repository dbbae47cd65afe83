// Registers party combat as a bundled game. After a change to `Editions`, run "npx nx sync".
import { createEngine } from '@rulewright/engine-party';
import { type Party, party1 } from '@rulewright/spec-party';
import { partySuite } from './index.js';

/** The types of each edition, by its id. */
export interface Editions {
  'party@1': Party;
}

export const game = {
  suites: [partySuite(party1)],
  createEngine: (parameters: Party['parameters'], declared?: Party['declared']) =>
    createEngine({ ...parameters, ...declared }),
  /** Counts the entities and the steps. */
  countParts({ store, start, steps }: Party['input']): number {
    const cast = [store?.characters, start.players, start.mobs, start.allies];
    return cast.flatMap((some): unknown[] => some ?? []).length + steps.length;
  },
};
