import { type Exchange, type Law, type Mismatch, same, valuesOf } from '@rulewright/spec';
import type { Input, Scifi } from '@rulewright/spec-scifi';
import { rounded } from '@rulewright/spec-scifi/toolkit';
import { practice } from '../generators/motifs/damage.js';
import { actionsIn, commandsOf, edited, without } from '../generators/scenes/inputs.js';
import { scenes } from '../generators/scenes/stage.js';
import { areAlike, type Loss, lossesIn, NOTICEABLE, ticksOf, twinOf } from './losses.js';
import { recordsIn, sentIn } from './outcomes.js';

export const damage: Law<Scifi> = {
  id: 'law.damage',
  title: 'A hit is a hit, whoever takes it',
  echoOf: ['hit.friendly-fire', 'hit.damage', 'shot.line'],
  text: () =>
    'A shot takes from a teammate what it takes from an enemy, and the same shot takes the same ' +
    'each time, whatever is fired after it. One of twice the amount takes no less, and either takes or costs more.',
  needs: ['projectiles'],
  weight: 1,
  inputs: scenes(practice),
  related: (input, _, referee) => [
    edited(input, ({ world, steps }) => {
      const [first] = steps.flatMap(commandsOf);
      const team = world.units.find(({ id }) => id === first?.playerId)?.team ?? '';
      for (const unit of world.units.filter(({ id }) => id !== first?.playerId)) {
        unit.team = unit.team === team ? `not ${team}` : team;
      }
    }),
    edited(input, (copy) => {
      const [first] = actionsIn(copy);
      const twice = 2 * (first?.energyAmount ?? Infinity);
      if (first && twice <= valuesOf(referee).maxEnergyAmount) first.energyAmount = twice;
      copy.steps = copy.steps.slice(0, 2);
    }),
    ...withoutLastShot(input),
  ],
  check([run, swapped, doubled, undisturbed]) {
    if (!run || !swapped || actionsIn(run.input).some(({ type }) => type !== 'project'))
      return 'idle';
    const [losses, others] = [lossesIn(run), lossesIn(swapped)];
    const [first] = losses;
    const disturbed = undisturbed ? changedByLastShot(run, undisturbed) : [];
    if (disturbed.length > 0) return disturbed;
    if (!first) return 'idle';
    const found = [
      ...losses.flatMap((one) => unequal(one, twinOf(one, others), 'in the other team')),
      ...losses.flatMap((one) =>
        isRepeat(first, one) ? unequal(first, one, `from ${one.action.id}`) : [],
      ),
      ...(doubled ? weaker(first, run, doubled) : []),
    ];
    return found.length > 0 ? found : 'held';
  },
};

function mismatch(loss: Loss, field: string, expected: unknown): Mismatch[] {
  return [{ subject: loss.victimId, field, expected, actual: rounded(loss.energy) }];
}

function unequal(loss: Loss, other: Loss | undefined, circumstance: string): Mismatch[] {
  if (!other || Math.abs(loss.energy - other.energy) <= NOTICEABLE) return [];
  return mismatch(other, `damage ${circumstance}`, rounded(loss.energy));
}

/** The same script without its last shot, if that is another than its first. */
function withoutLastShot(input: Input): Input[] {
  const actions = actionsIn(input);
  const [first, last] = [actions[0], actions.at(-1)];
  if (first?.directionDegrees === last?.directionDegrees) return [];
  return [without(input, ({ id }) => id === last?.id)];
}

/** What earlier shots do otherwise for a last one that strikes nobody. */
function changedByLastShot(run: Exchange<Scifi>, twin: Exchange<Scifi>): Mismatch[] {
  const hits = recordsIn(run).flatMap((one) => one.hits ?? []);
  const strikes = (id?: string): boolean =>
    hits.some(({ actionId, targetId }) => actionId === id && targetId !== undefined);
  const last = actionsIn(run.input).at(-1)?.id;
  // The shots of a unit that has spent its last energy may end with it.
  const owner = sentIn(run).at(-1)?.playerId ?? '';
  if (strikes(last) || !recordsIn(run).at(-1)?.units[owner]?.energyReserve) return [];
  const [losses, circumstance] = [lossesIn(run), `once ${last} is fired too`];
  return lossesIn(twin).flatMap((one) =>
    strikes(one.action.id)
      ? unequal(one, twinOf(one, losses), circumstance)
      : mismatch({ ...one, energy: 0 }, `damage ${circumstance}`, rounded(one.energy)),
  );
}

function isRepeat(first: Loss, later: Loss): boolean {
  const alike = same({ ...first.action, id: '' }, { ...later.action, id: '' });
  return alike && first.ownerId === later.ownerId && areAlike(first, later) && !later.fatal;
}

function weaker(loss: Loss, run: Exchange<Scifi>, doubled: Exchange<Scifi>): Mismatch[] {
  const larger = twinOf(loss, lossesIn(doubled));
  if (!larger || larger.fatal || same(larger.action, loss.action)) return [];
  const [left = 0, leftOfLarger = 0] = [run, doubled].map(
    (one) =>
      recordsIn(one)[(ticksOf(one).get(loss.action.id) ?? 0) - 1]?.units[loss.ownerId]
        ?.energyReserve,
  );
  const dearer = leftOfLarger < left - NOTICEABLE;
  if (larger.energy > loss.energy + (dearer ? -NOTICEABLE : NOTICEABLE)) return [];
  const expected = `${dearer ? 'at least' : 'more than'} ${rounded(loss.energy)}`;
  return mismatch(larger, 'damage from twice the amount', expected);
}
