import { exceptedIn, type Law } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { without } from '../generators/scenes/inputs.js';
import { sentIn } from './outcomes.js';
import { agree, calmScenes } from './twins.js';

/** The rulings that it sums up. It holds without the features that some of them need. */
const BASIS = ['command.goes-on', 'command.rejection-free', 'command.no-cooldown'];

export const rejection: Law<Scifi> = {
  id: 'law.rejection',
  title: 'A rejected action changes nothing',
  text: () => 'A script has the same outcomes and reserves without its rejected actions.',
  origin: 'ruling',
  needs: ['rulings'],
  claimed: (declared) => !exceptedIn(declared).some((id) => BASIS.includes(id)),
  weight: 1,
  inputs: calmScenes,
  related(input, _, referee) {
    const answer = referee.forward(input).output as Scifi['answer'];
    const rejected = sentIn({ input, answer }).filter(({ result }) => result?.success === false);
    const ids = new Set(rejected.map(({ action }) => action.id));
    return [without(input, ({ id }) => ids.has(id))];
  },
  check: agree,
};
