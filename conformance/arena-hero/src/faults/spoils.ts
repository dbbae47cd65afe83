import { defaultSteps as base, byId, unitsDoing } from '@rulewright/engine-arena-hero';
import type { Recipe } from './fault.js';
import { requestedPopulation, runBefore, withSteps } from './rewiring.js';
import {
  blue,
  deposit,
  frail,
  green,
  move,
  nth,
  red,
  repair,
  scene,
  selfDestruct,
  shoot,
  sweep,
} from './scene.js';

const claims = ['0.14', 'combat', 'economy'] as const;
const redBlow = red.vanguard([1, 1], sweep('RIGHT'));
const greenBlow = green.vanguard([3, 1], sweep('LEFT'));
const prize = [blue.core([2, 1], frail), blue.funds(4)];
const redFalls = red.core([2, 5], frail);

/** Mistakes about loot and self-destruction. */
export const spoils: Recipe[] = [
  {
    id: 'self-destruct-refunds',
    mistake: 'A Unit that self-destructs gives back half of its price.',
    claims: ['0.14', 'economy'],
    breaks: ['economy.unit-self-destruct'],
    steps: {
      selfDestructUnits(state) {
        for (const { owner, type } of unitsDoing(state, 'SELF_DESTRUCT'))
          owner.resources += Math.floor(base.unitPrice(state, type, 0) / 2);
        base.selfDestructUnits(state);
      },
    },
    witness: scene(red.worker([1, 1], selfDestruct)),
  },
  {
    id: 'self-destruct-after-movement',
    mistake: 'A Unit that self-destructs holds its slot until movement is over.',
    claims: ['0.14', 'economy', 'movement'],
    breaks: ['economy.unit-self-destruct'],
    steps: runBefore('selfDestructUnits', 'startMigrations'),
    witness: scene(
      red.core([1, 1]),
      red.worker([1, 1], selfDestruct),
      red.worker([2, 1], move('LEFT')),
    ),
  },
  {
    id: 'core-self-destructs-before-combat',
    mistake:
      'A Core self-destructs before combat, so its fleet does not fight and it yields no loot.',
    claims,
    breaks: ['economy.core-self-destruct'],
    steps: runBefore('selfDestructCores', 'resolveCombat'),
    witness: scene(redBlow, red.core([5, 5], selfDestruct), blue.core([2, 1])),
  },
  {
    id: 'self-destruct-denies-loot',
    mistake: 'A Core that was told to self-destruct yields nothing, even if combat kills it.',
    claims,
    breaks: ['economy.core-self-destruct', 'economy.loot'],
    steps: {
      shareLoot: (state, wrecks) =>
        base.shareLoot(
          state,
          wrecks.filter(({ core }) => core.action.type !== 'SELF_DESTRUCT'),
        ),
    },
    witness: scene(redBlow, blue.core([2, 1], frail, selfDestruct), blue.funds(4)),
  },
  {
    id: 'no-loot',
    mistake: 'The inventory of a killed Core is lost, as it was in the first edition.',
    claims,
    breaks: ['economy.loot'],
    parameters: { loot: false },
    witness: scene(redBlow, ...prize),
  },
  {
    id: 'loot-too-early',
    mistake: 'A killed Core yields loot, as it does in later editions.',
    claims: ['0.1', 'combat', 'economy'],
    breaks: ['world.untouched'],
    parameters: { loot: true },
    witness: scene(redBlow, ...prize),
  },
  {
    id: 'loot-ignores-damage',
    mistake: 'Loot goes to the attacker with the lowest UUID, whoever dealt the most.',
    claims,
    breaks: ['economy.loot-winner'],
    steps: { lootWinner: (_state, wreck) => [...wreck.byPlayer.keys()].sort(byId)[0] },
    witness: scene(redBlow, greenBlow, greenBlow, ...prize),
  },
  {
    id: 'loot-tie-by-unit-id',
    mistake: "A tie for loot goes by the attacking Units' UUIDs, not the players'.",
    claims,
    breaks: ['economy.loot-winner'],
    steps: {
      lootWinner: (_state, wreck) => [...wreck.byPlayer].sort((a, b) => b[1] - a[1])[0]?.[0],
    },
    witness: scene(greenBlow, redBlow, ...prize),
  },
  {
    id: 'loot-tie-by-username',
    mistake: 'A tie for loot goes to the first username in the alphabet.',
    claims,
    breaks: ['economy.loot-winner'],
    steps: {
      lootWinner: (_state, wreck) =>
        [...wreck.byPlayer].sort(
          (a, b) => b[1] - a[1] || (a[0].username < b[0].username ? -1 : 1),
        )[0]?.[0],
    },
    witness: scene(redBlow, greenBlow, ...prize),
  },
  {
    id: 'loot-ignores-capacity',
    mistake: 'Loot is stored whole, even beyond the capacity.',
    claims,
    breaks: ['economy.loot-room'],
    steps: {
      captureLoot: (state, ...rest) =>
        base.captureLoot(withSteps(state, { freeStorage: () => Infinity }), ...rest),
    },
    witness: scene(redBlow, red.funds(9), ...prize),
  },
  {
    id: 'loot-room-counts-the-dead',
    mistake: "The room for loot goes by the winner's population at the start of the Tick.",
    claims,
    breaks: ['economy.loot-room'],
    steps: {
      captureLoot(state, winner, wreck) {
        const storageCapacity = (): number => Math.max(10, 5 * requestedPopulation(state, winner));
        base.captureLoot(
          withSteps(state, { freeStorage: () => storageCapacity() - winner.resources }),
          winner,
          wreck,
        );
      },
    },
    witness: scene(redBlow, red.worker([5, 5], selfDestruct), red.crowd(1), red.funds(9), ...prize),
  },
  {
    id: 'two-loots-share-one-room',
    mistake: 'Each capture is measured against the room that there was before any.',
    claims,
    breaks: ['economy.loot-room'],
    steps: {
      shareLoot(state, wrecks) {
        const room = new Map(
          state.players.map((player) => [player, base.freeStorage(state, player)]),
        );
        base.shareLoot(
          withSteps(state, { freeStorage: (_state, player) => room.get(player) ?? 0 }),
          wrecks,
        );
      },
    },
    witness: scene(
      redBlow,
      red.funds(5),
      ...prize,
      red.vanguard([1, 5], sweep('RIGHT')),
      green.core([2, 5], frail),
      green.funds(4),
    ),
  },
  {
    id: 'loot-goes-to-runner-up',
    mistake: 'If the winner dies too, the loot goes to the best attacker who survives.',
    claims,
    breaks: ['economy.loot-dead-winner'],
    steps: {
      lootWinner: (state, wreck) =>
        base.lootWinner(state, {
          ...wreck,
          byPlayer: new Map([...wreck.byPlayer].filter(([player]) => player.core)),
        }),
    },
    witness: scene(redBlow, greenBlow, ...prize, redFalls, green.vanguard([1, 5], sweep('RIGHT'))),
  },
  {
    id: 'loot-passes-down-the-line',
    mistake: "What a dead winner would have captured goes to that winner's killer.",
    claims,
    breaks: ['economy.loot-dead-winner'],
    steps: {
      shareLoot: (state, wrecks) =>
        base.shareLoot(
          state,
          wrecks.map((wreck) => {
            const won = wrecks.filter(
              (other) => base.lootWinner(state, other) === wreck.core.owner,
            );
            return {
              ...wreck,
              inventory: won.reduce((sum, other) => sum + other.inventory, wreck.inventory),
            };
          }),
        ),
    },
    witness: scene(redBlow, ...prize, redFalls, green.vanguard([1, 5], sweep('RIGHT'))),
  },
  {
    id: 'loot-misses-last-deposit',
    mistake: "Loot is the victim's inventory in the request, without this Tick's deposit.",
    claims,
    breaks: ['economy.loot'],
    steps: {
      captureLoot(state, winner, wreck) {
        const before = state.input.world.players.find(({ id }) => id === wreck.core.owner.id);
        base.captureLoot(state, winner, {
          ...wreck,
          inventory: Math.min(wreck.inventory, before?.resources ?? 0),
        });
      },
    },
    witness: scene(redBlow, ...prize, blue.worker([2, 1], deposit, { cargo: 1 })),
  },
  {
    id: 'loot-cannot-be-spent-at-once',
    mistake: "Loot arrives after the winner's healing and Core action.",
    claims,
    breaks: ['economy.same-tick-funds'],
    steps: {
      resolveTick(state) {
        let pay = (): void => undefined;
        return base.resolveTick(
          withSteps(state, {
            shareLoot: (_state, wrecks) => void (pay = (): void => base.shareLoot(state, wrecks)),
            resolveProduction(current) {
              base.resolveProduction(current);
              pay();
            },
          }),
        );
      },
    },
    witness: scene(redBlow, red.core([5, 5], repair, { shield: 4 }), ...prize),
  },
  {
    id: 'victims-in-order-of-core-id',
    mistake: "Victims are looted in the order of their Cores' UUIDs, not the players'.",
    claims: [...claims, 'events'],
    breaks: ['events.capture', 'economy.loot-room'],
    steps: {
      shareLoot(state, wrecks) {
        for (const wreck of wrecks) base.shareLoot(state, [wreck]);
      },
    },
    witness: scene(
      green.core([2, 5], frail),
      green.funds(4),
      redBlow,
      red.funds(5),
      ...prize,
      red.vanguard([1, 5], sweep('RIGHT')),
    ),
  },
  {
    id: 'loot-counts-damage-to-fleet',
    mistake: "An attacker's claim to loot also counts its damage to the victim's Units.",
    claims: ['0.9', 'combat', 'economy'],
    breaks: ['economy.loot-winner'],
    steps: {
      sumHits(state, hits) {
        const wounds = base.sumHits(state, hits);
        for (const { attacker, target, damage } of hits) {
          if (target.kind === 'CORE') continue;
          const shares = wounds.find((wound) => wound.target === target.owner.core)?.byPlayer;
          const share = shares?.get(attacker.owner);
          if (share !== undefined) shares?.set(attacker.owner, share + damage);
        }
        return wounds;
      },
    },
    witness: scene(
      red.core([1, 1], frail),
      red.worker([1, 1]),
      red.funds(1),
      blue.ranger([1, 2], shoot([1, 1], nth(1))),
      green.vanguard([2, 1], sweep('LEFT')),
    ),
  },
];
