import { parameters1 } from '@rulewright/spec-party/messages';
import { expect, it } from 'vitest';
import { memoryRepository, resumeCombat, seededFate, startCombat, type Combat } from './embed.js';
import { act, hero, mob, start } from './scene.fixture.js';

function services(seed: number) {
  const repository = memoryRepository({ quests: [{ id: 'quest', partyId: 'party' }] });
  return { parameters: parameters1, repository, clock: () => 0, dice: seededFate(seed) };
}

function begin(seed: number): Combat {
  const heroes = [hero('b', 0, 0), hero('1', 0, 0)];
  const request = start(heroes, [mob('rat', 9, 0), mob('0', 9, 3)], { questId: 'quest' });
  const result = startCombat(request, services(seed));
  if (!result.accepted) throw new Error(result.reason);
  return result.combat;
}

function playOn(combat: Combat, turns = 500): Combat {
  for (let turn = 0; turn < turns; turn++) {
    const active = combat.snapshot().activeEntityId;
    if (active === undefined) break;
    combat.act(act(active, 'AUTO_ACTION'));
  }
  return combat;
}

it('plays the same combat from the same seed, and another from another', () => {
  const state = playOn(begin(7)).state();
  expect(state.result).toBeDefined();
  expect(playOn(begin(7)).state()).toEqual(state);
  expect(playOn(begin(8)).state().logs).not.toEqual(state.logs);
});

it('advances a fate pool by one for each die', () => {
  const { entities, logs } = playOn(begin(7)).state();
  const attacks = logs.filter((log) => log.actorId === 'rat' && log.roll !== undefined);
  const hits = attacks.filter((log) => log.isHit);
  expect(entities.rat?.fatePoolIndex).toBe(1 + attacks.length + hits.length);
});

it('opens with every face about equally often over neighbouring seeds', () => {
  const draw = { entityId: 'a', fatePoolId: 'a', fatePoolIndex: 0, sides: 20 };
  const faces = Array.from({ length: 2000 }, (_, seed) => seededFate(seed).roll(draw));
  for (let face = 1; face <= 20; face++) {
    expect(Math.abs(faces.filter((one) => one === face).length - 100)).toBeLessThan(40);
  }
});

it('resumes from JSON as if it had never stopped', () => {
  const original = playOn(begin(7), 3);
  const fresh = services(7);
  const resumed = resumeCombat(JSON.parse(JSON.stringify(original.save())), fresh);
  expect(resumed.state()).toEqual(original.state());
  expect(playOn(resumed).state()).toEqual(playOn(original).state());
  expect(fresh.repository.stored().quests?.quest?.branch).toBeDefined();
});
