// Registers the SciFi arena as a bundled game. After a change to `Editions`, run "npx nx sync".
import { createEngine } from '@rulewright/engine-scifi';
import { type Scifi, scifi1 } from '@rulewright/spec-scifi';
import { scifiSuite } from './index.js';

/** The types of each edition, by its id. */
export interface Editions {
  'scifi@1': Scifi;
}

export const game = {
  suites: [scifiSuite(scifi1)],
  createEngine: (parameters: Scifi['parameters'], declared?: Scifi['declared']) =>
    createEngine({ ...parameters, ...declared }),
  /** Counts the units and the actions. */
  countParts({ world, steps }: Scifi['input']): number {
    const commands = steps.flatMap((step) => (step.op === 'tick' && step.commands) || []);
    return world.units.length + commands.flatMap(({ actions }) => actions).length;
  },
};
