import type { Law, Referee } from '@rulewright/spec';
import type { Arena, Input, Submission } from '@rulewright/spec-arena-hero';
import { Board, planFlaws } from '@rulewright/spec-arena-hero/toolkit';
import { anything } from '../generators/motifs/themes.js';
import { copyOf } from '../generators/scenes/inputs.js';
import { scenes } from '../generators/scenes/scenes.js';
import { isValid } from '../generators/scenes/validity.js';
import { mend } from '../generators/shrinking/edits.js';
import { ACTING, contrast, findingOf, isOpen, sameFates } from './twins.js';

function flawless({ world, plans }: Input, { parameters }: Referee<Arena>): Submission[] {
  const board = new Board(world);
  return plans.filter((one) => planFlaws(one, board, world.tick, parameters).length === 0);
}

/** The input with fewer plans, if these are fewer. */
function withOnly(input: Input, plans: Submission[]): Input[] {
  return plans.length < input.plans.length ? [{ world: input.world, plans }] : [];
}

export const noSourceInitiative: Law<Arena> = {
  id: 'law.no-source-initiative',
  text: () => "A player's only plan does the same whether it comes from Manual or from Agent.",
  needs: ['plans', ACTING],
  weight: 1,
  inputs: scenes(anything, 0),
  related({ world, plans }, dice) {
    const sole = plans.filter((one) =>
      plans.every((other) => other === one || other.player_id !== one.player_id),
    );
    const manual = dice.shuffle(sole).slice(0, dice.between(1, Math.max(1, sole.length - 1)));
    const resent = plans.map((one): Submission =>
      manual.includes(one) ? { ...one, source: 'MANUAL' } : one,
    );
    return manual.length > 0 ? [{ world, plans: resent }] : [];
  },
  check: (pair, referee) => sameFates(pair, referee),
};

export const lastPlanStands: Law<Arena> = {
  id: 'law.last-plan-stands',
  text: () => 'A Tick ends as if each slot had only ever had its last accepted plan.',
  needs: ['plans', ACTING],
  weight: 1,
  inputs: scenes(anything, 1),
  related(input, _dice, referee) {
    const accepted = flawless(input, referee);
    const replaced = accepted.filter((one, index) =>
      accepted
        .slice(index + 1)
        .some(({ player_id, source }) => player_id === one.player_id && source === one.source),
    );
    return withOnly(
      input,
      input.plans.filter((one) => !replaced.includes(one)),
    );
  },
  check: (pair, referee) => sameFates(pair, referee),
};

export const rejectionChangesNothing: Law<Arena> = {
  id: 'law.rejection-changes-nothing',
  text: () => 'A Tick ends as if its rejected plans had never been sent.',
  needs: ['plans', ACTING],
  weight: 1,
  inputs: scenes(anything, 1),
  related: (input, _dice, referee) => withOnly(input, flawless(input, referee)),
  check: (pair, referee) => sameFates(pair, referee),
};

export const blindAcceptance: Law<Arena> = {
  id: 'law.blind-acceptance',
  text: () =>
    "Whether a plan is accepted never depends on terrain, funds, the Beacon or other players' Units.",
  needs: ['plans'],
  weight: 1,
  inputs: scenes(anything, 0.5),

  /** The first sender's plans, in a world with nothing left in it but that player's Units and the Cores. */
  related(input, _dice, referee) {
    const sender = input.plans[0]?.player_id;
    const bare = copyOf(input);
    const { world } = bare;
    bare.plans = bare.plans.filter(({ player_id }) => player_id === sender);
    Object.assign(world, { obstacles: [], resources: [], piles: [], beacon: { position: [0, 0] } });
    world.objects = world.objects.filter(
      ({ kind, owner_id }) => kind === 'CORE' || owner_id === sender,
    );
    for (const player of world.players) player.resources = 0;
    mend(bare, referee);
    return sender && isValid(bare, referee) ? [bare] : [];
  },

  check([first, second], referee) {
    const sender = second?.input.plans[0]?.player_id;
    if (!first || !second || !sender || isOpen(second.input, referee)) return 'idle';
    const verdicts = ({ input, answer }: typeof first): object => ({
      accepted: input.plans.flatMap(({ player_id }, index) =>
        player_id === sender ? [answer.receipts?.[index]?.accepted] : [],
      ),
    });
    return findingOf(contrast(sender, verdicts(first), verdicts(second)));
  },
};
