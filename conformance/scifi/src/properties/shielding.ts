import { type Exchange, type Law, type Mismatch, valuesOf } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { FRESH_SECONDS, rounded } from '@rulewright/spec-scifi/toolkit';
import { bunker, LAST_STAND, lastStand, parry } from '../generators/motifs/damage.js';
import { commandsOf, edited } from '../generators/scenes/inputs.js';
import { scenes } from '../generators/scenes/stage.js';
import { type Loss, lossesIn, NOTICEABLE, ticksOf, twinOf } from './losses.js';
import { recordsIn, sentIn } from './outcomes.js';

export const shielding: Law<Scifi> = {
  id: 'law.shield',
  title: 'A shield helps, but not for ever',
  text: () =>
    `The first shot or blast within ${FRESH_SECONDS} s of a \`defend\` takes less than it would ` +
    `without, whatever else its command holds, and no hit takes more. A shield of ${LAST_STAND.shield} absorbs nothing once it is ` +
    `${LAST_STAND.seconds} s old and has met ${LAST_STAND.hits} shots of ${LAST_STAND.amount}.`,
  needs: ['shields'],
  weight: 1,
  inputs: scenes(parry, parry, parry, parry, bunker, bunker, lastStand),
  related: (input) => [
    edited(input, (copy) => {
      copy.steps = copy.steps.map((step) => {
        if (step.op === 'wait') return step;
        const commands = commandsOf(step)
          .map((one) => ({ ...one, actions: one.actions.filter(({ type }) => type !== 'defend') }))
          .filter(({ actions }) => actions.length > 0);
        return commands.length > 0 ? { ...step, commands } : { op: 'wait', ticks: 1 };
      });
    }),
  ],
  check([run, bare], referee) {
    if (!run || !bare) return 'idle';
    const [losses, bareLosses] = [lossesIn(run), lossesIn(bare)];
    const findings = losses.flatMap((loss) => {
      const without = twinOf(loss, bareLosses);
      const state = shieldAt(loss, run, losses, valuesOf(referee).ticksPerSecond);
      // A motor's cost shows that a shot took less, but not that it took just as much.
      if (loss.isDriven && (state !== 'fresh' || loss.centre)) return [];
      return without && state && without.energy > NOTICEABLE && !without.fatal && !loss.fatal
        ? [compare(loss, without, state)]
        : [];
    });
    const found = findings.flat();
    return found.length > 0 ? found : findings.length > 0 ? 'held' : 'idle';
  },
};

type ShieldState = 'fresh' | 'unknown' | 'gone';

/** What any engine has left of the victim's shields when a hit lands, if it raised any. */
function shieldAt(
  loss: Loss,
  run: Exchange<Scifi>,
  losses: readonly Loss[],
  ticksPerSecond: number,
): ShieldState | undefined {
  const sentAt = ticksOf(run);
  const raised = sentIn(run)
    .filter(
      ({ playerId, action, result }) =>
        playerId === loss.victimId && action.type === 'defend' && result?.success,
    )
    .map(({ action }) => ({ tick: sentAt.get(action.id) ?? 0, amount: action.energyAmount }))
    .filter(({ tick }) => tick < loss.tick);
  const last = raised.at(-1);
  if (!last) return undefined;
  const seconds = (loss.tick - last.tick) / ticksPerSecond;
  const untouched = recordsIn(run)
    .slice(last.tick - 1, loss.tick - 1)
    .every(({ hits }) => !hits?.length);
  if (untouched && seconds < FRESH_SECONDS) return 'fresh';
  const met = losses.filter(
    ({ victimId, tick, action }) =>
      victimId === loss.victimId &&
      tick > last.tick &&
      tick < loss.tick &&
      (action.energyAmount ?? 0) >= LAST_STAND.amount,
  );
  const small = raised.length === 1 && (last.amount ?? Infinity) <= LAST_STAND.shield;
  return small && seconds >= LAST_STAND.seconds && met.length >= LAST_STAND.hits
    ? 'gone'
    : 'unknown';
}

function compare(loss: Loss, without: Loss, state: ShieldState): Mismatch[] {
  const absorbed = without.energy - loss.energy;
  const [holds, words] = {
    fresh: [absorbed > NOTICEABLE, 'less than'],
    unknown: [absorbed >= -NOTICEABLE, 'at most'],
    gone: [Math.abs(absorbed) <= NOTICEABLE, 'all of'],
  }[state];
  if (holds) return [];
  const expected = `${words} the ${rounded(without.energy)} that it takes without a shield`;
  const field = `damage from ${loss.action.id}`;
  return [{ subject: loss.victimId, field, expected, actual: rounded(loss.energy) }];
}
