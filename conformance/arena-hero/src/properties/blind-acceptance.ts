import { copyOf, type Law } from '@rulewright/spec';
import type { Arena } from '@rulewright/spec-arena-hero';
import { anything } from '../generators/motifs/themes.js';
import { scenes } from '../generators/scenes/scenes.js';
import { isValid } from '../generators/scenes/validity.js';
import { mend } from '../generators/shrinking/edits.js';
import { isOpen } from './checks/fates.js';
import { contrast, findingOf } from './checks/findings.js';

export const blindAcceptance: Law<Arena> = {
  id: 'law.blind-acceptance',
  title: 'Accepting a plan reveals nothing',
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
