import { type Battle, defaultSteps as base, isRefusal } from '@rulewright/engine-party';
import type { CombatLog, Step } from '@rulewright/spec-party/messages';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  bat,
  bobDown,
  carrying,
  end,
  hero,
  mob,
  rat,
  scene,
  timeOut,
  useItem,
} from './scene.js';

const times = <T>(count: number, make: (n: number) => T | T[]): T[] =>
  Array.from({ length: count }, (_, n) => n).flatMap(make);

const logged = ({ logs }: Battle, fits: (entry: CombatLog) => boolean): number =>
  logs.filter(fits).length;

const band = times(9, (n) => hero(`h${n}`, 0, n));

/** Engines that go wrong only with many entities, after many rounds, or from the nth time on. */
export const many: Recipe[] = [
  {
    id: 'party-stored-party-cut-at-eight',
    mistake: 'Only the first eight characters of a stored party are loaded.',
    claims: ['roster'],
    breaks: ['start.roster', 'start.entities'],
    steps: {
      loadParty(battle, partyId) {
        const heroes = base.loadParty(battle, partyId);
        return isRefusal(heroes) ? heroes : heroes.slice(0, 8);
      },
    },
    witness: scene([rat], [], {
      store: {
        characters: band,
        parties: [{ id: 'band', characterIds: band.map(({ id }) => id) }],
      },
      partyId: 'band',
    }),
  },
  {
    id: 'party-queue-wraps-at-twelve',
    mistake: 'A round ends after its twelfth turn.',
    claims: [],
    breaks: ['queue.order', 'queue.round'],
    steps: {
      advanceTurn(battle) {
        if (battle.turnIndex === 11) battle.turnIndex = battle.queue.length;
        base.advanceTurn(battle);
      },
    },
    witness: scene([ann, ...times(12, (n) => mob(`m${n}`, 30, 2 * n))], [end('ann')], {
      initiative: { ann: 20 },
    }),
  },
  {
    id: 'party-rounds-stop-at-99',
    mistake: 'The round never passes 99.',
    claims: [],
    breaks: ['queue.round'],
    steps: {
      startRound(battle) {
        base.startRound(battle);
        battle.round = Math.min(99, battle.round);
      },
    },
    witness: scene(
      [ann, rat],
      times(99, () => end('ann')),
    ),
  },
  {
    id: 'party-third-fall-disables',
    mistake: 'A hero who falls for the third time is DISABLED.',
    claims: ['knockout'],
    breaks: ['fall.knocked', 'fall.bleedout', 'fall.countdown'],
    steps: {
      knockOut(battle, fallen) {
        const falls = logged(
          battle,
          (one) => one.targetId === fallen.id && one.statusApplied === 'KNOCKED',
        );
        (falls < 2 ? base.knockOut : base.disable)(battle, fallen);
      },
    },
    witness: scene(
      bobDown,
      times(2, () => [act('ann', 'REVIVE', { targetId: 'bob' }), end('ann')]),
    ),
  },
  {
    id: 'party-fifth-use-not-stored',
    mistake: 'The store hears only of the first four uses of an item.',
    claims: ['items'],
    breaks: ['item.stored'],
    steps: {
      storeQuantity(battle, item) {
        if (logged(battle, ({ itemId }) => itemId === item.id) < 4)
          base.storeQuantity(battle, item);
      },
    },
    witness: scene(
      [ann, rat],
      times(5, () => [useItem('ann', 'rat'), end('ann')]).slice(0, -1),
      carrying('DAMAGE', { quantity: 5 }),
    ),
  },
  {
    id: 'party-tenth-timeout-never-comes',
    mistake: 'The watchdog gives up on an encounter after nine timeouts.',
    claims: ['timeout'],
    breaks: ['timeout.overdue', 'law.liveness'],
    steps: {
      isOverdue: (battle) =>
        base.isOverdue(battle) &&
        logged(battle, ({ actionType }) => actionType === 'TIMEOUT_END') < 9,
    },
    witness: scene(
      [ann, bat],
      times<Step>(10, () => timeOut),
    ),
  },
];
