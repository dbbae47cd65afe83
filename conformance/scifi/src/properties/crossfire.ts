import type { Exchange, Law } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { hasRecovery, rounded } from '@rulewright/spec-scifi/toolkit';
import { crossfire as scene } from '../generators/motifs/damage.js';
import { actionsIn, commandsOf, without } from '../generators/scenes/inputs.js';
import { scenes } from '../generators/scenes/stage.js';
import { NOTICEABLE } from './losses.js';
import { recordsIn, sentIn } from './outcomes.js';

export const crossfire: Law<Scifi> = {
  id: 'law.crossfire',
  title: 'Every hit counts',
  echoOf: ['law.damage'],
  text: () =>
    'Shots that strike a unit together take more from it than they do without any one of them.',
  needs: ['projectiles'],
  weight: 1,
  inputs: scenes(scene),
  related(input, dice) {
    const spared = dice.pickAny(input.steps.flatMap(commandsOf))?.playerId;
    return [without(input, (_, playerId) => playerId === spared)];
  },
  check([run, twin]) {
    if (!run || !twin || hasRecovery(run.input.world)) return 'idle';
    if (actionsIn(run.input).some(({ type }) => type !== 'project')) return 'idle';
    const shooters = new Set(sentIn(run).map(({ playerId }) => playerId));
    const victim = run.input.world.units.find(({ id }) => !shooters.has(id));
    if (!victim) return 'idle';
    const [all, fewer] = [tollOn(victim.id, run), tollOn(victim.id, twin)];
    const within =
      fewer.hits.length < all.hits.length && fewer.hits.every((id) => all.hits.includes(id));
    if (!within || !fewer.left) return 'idle';
    if (all.left < fewer.left - NOTICEABLE) return 'held';
    const expected = `less than the ${rounded(fewer.left)} that is left with one hit fewer`;
    return [{ subject: victim.id, field: 'energyReserve', expected, actual: rounded(all.left) }];
  },
};

/** The shots that struck a unit in a run, and the reserve that it had left. */
function tollOn(id: string, run: Exchange<Scifi>): { hits: string[]; left: number } {
  const records = recordsIn(run);
  const hits = records.flatMap((one) => one.hits ?? []).filter(({ targetId }) => targetId === id);
  return {
    hits: hits.map(({ actionId }) => actionId),
    left: records.at(-1)?.units[id]?.energyReserve ?? 0,
  };
}
