import { shorter } from '@rulewright/kit';
import { copyOf, type Referee } from '@rulewright/spec';
import type { Input, Party } from '@rulewright/spec-party';
import { heroesOf } from '@rulewright/spec-party/toolkit';
import { creaturesIn } from '../scenes/inputs.js';

/** The same set-up with fewer steps. */
export function* fewerSteps(input: Input): Generator<Input> {
  for (const steps of shorter(input.steps)) yield { ...input, steps };
}

/** Without one entity and its requests. Actions on it go to another of its kind, or go too. */
export function* fewerEntities(input: Input): Generator<Input> {
  for (const { id } of creaturesIn(input).toReversed()) {
    const copy = copyOf(input);
    const { start, store = {} } = copy;
    const others = <T extends { id: string }>(list: T[] | undefined): T[] | undefined =>
      list?.filter((one) => one.id !== id);
    start.players = others(start.players);
    start.allies = others(start.allies);
    start.mobs = others(start.mobs) ?? [];
    store.characters = others(store.characters);
    for (const party of store.parties ?? [])
      party.characterIds = party.characterIds.filter((one) => one !== id);
    const steps = copy.steps.filter((step) => !('entityId' in step) || step.entityId !== id);
    yield {
      ...copy,
      steps: steps.filter((step) => step.op !== 'act' || step.action?.targetId !== id),
    };
    yield { ...copy, steps };

    const gone = creaturesIn(input).find((one) => one.id === id);
    for (const heir of start.mobs.length < input.start.mobs.length ? start.mobs : []) {
      const mobs = start.mobs.map((one) =>
        one === heir ? { ...one, position: gone?.position ?? one.position } : one,
      );
      const text = JSON.stringify(steps).replaceAll(
        `"targetId":${JSON.stringify(id)}`,
        () => `"targetId":${JSON.stringify(heir.id)}`,
      );
      yield { ...copy, start: { ...start, mobs }, steps: JSON.parse(text) as Input['steps'] };
    }
  }
}

/** Starts where the first steps would have led, with their places, HP, stock and order of turns. */
export function* laterStarts(input: Input, referee: Referee<Party>): Generator<Input> {
  const { length } = input.steps;
  const counts = Array.from({ length: length + 1 }, (_, n) => length - n);
  for (const count of counts.filter((n) => n < 4 || n > length - 6)) {
    const reached = referee.follow({ ...input, steps: input.steps.slice(0, count) }).state;
    if (reached.closed || reached.result) continue;
    const copy = copyOf({ ...input, steps: input.steps.slice(count) });
    for (const creature of creaturesIn(copy)) {
      const { position, hp } = reached.find(creature.id) ?? creature;
      Object.assign(creature, { position, hp: Math.max(1, hp) });
    }
    for (const row of copy.store?.inventory ?? []) {
      const held = reached.find(row.characterId)?.items.find(({ id }) => id === row.id);
      row.quantity = held?.quantity ?? row.quantity;
    }
    for (const row of copy.store?.characterAbilities ?? []) {
      const known = reached.find(row.characterId)?.abilities.find(({ id }) => id === row.abilityId);
      if (known) row.chargesRemaining = known.chargesRemaining;
    }
    const first = reached.queue.findIndex((one) => one === reached.active);
    const order = [...reached.queue.slice(first), ...reached.queue.slice(0, first)].map(
      ({ id }) => id,
    );
    yield copy;
    yield inOrder(copy, order);

    // The last step that is dropped ended a turn, so the AI's turns after it become the start's.
    const last = input.steps[count];
    if (last && last.op !== 'advance') {
      const next = inOrder({ ...copy, steps: copy.steps.slice(1) }, [
        ...order.slice(1),
        ...order.slice(0, 1),
      ]);
      yield { ...next, start: { ...next.start, dice: last.dice } };
    }
  }
}

function inOrder(input: Input, ids: string[]): Input {
  const copy = copyOf(input);
  const gap = Math.floor(19 / ids.length);
  for (const { stats } of creaturesIn(copy)) stats.dex = 10;
  copy.start.initiative = Object.fromEntries(ids.map((id, n) => [id, 20 - n * gap]));
  return copy;
}

/** With the heroes named outright, and not through the store. */
export function* plainRoster(input: Input): Generator<Input> {
  const { start, store } = input;
  const stock = { ...store, characters: undefined, parties: undefined, quests: undefined };
  yield {
    ...input,
    store: stock,
    start: { ...start, players: heroesOf(input), questId: undefined, partyId: undefined },
  };
}
