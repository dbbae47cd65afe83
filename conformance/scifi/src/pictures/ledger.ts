import { groupBy, type Referee } from '@rulewright/spec';
import type { Input, Scifi } from '@rulewright/spec-scifi';
import {
  type Actor,
  heatPerShot,
  isRunning,
  shieldStrength,
  shieldWears,
  shotDamage,
} from '@rulewright/spec-scifi/toolkit';
import type { Change, Replay } from './replay.js';
import { listed, short, spanText } from './words.js';

/** The entries of one account. Earlier ones are left out. */
const MOST_ENTRIES = 8;

/** The rules' own accounts up to the tick that is wrong: wrong reserves, shields and heat. */
export function ledgers({ world }: Input, replay: Replay, referee: Referee<Scifi>): string[] {
  const { changes, miscounted, moments } = replay;
  const now = moments.at(-1)?.ticks[1] ?? 0;
  const byUnit = (list: Change[]): Change[][] => [
    ...groupBy(list, ({ actor }) => actor.id).values(),
  ];
  const shots = referee.features.has('heat') ? changes.filter(({ what }) => what === 'fired') : [];
  return [
    ...miscounted.map((actor) =>
      energy(actor, world.units.find(({ id }) => id === actor.id)?.energyReserve ?? 0, now),
    ),
    ...byUnit(changes.filter(({ what }) => what !== 'fired')).flatMap((all) =>
      shield(all, referee),
    ),
    ...byUnit(shots).flatMap((all) => heat(all, referee)),
  ];
}

function energy({ id, ledger, reserve }: Actor, start: number, tick: number): string {
  const entries = Object.entries(ledger).map(([entry, { least, most }]) =>
    most > 0
      ? `+ ${spanText({ least, most })} (${entry})`
      : `− ${spanText({ least: 0 - most, most: 0 - least })} (${entry})`,
  );
  const sum = `${[short(start), ...entries].join(' ')}, which leaves ${spanText(reserve)} in tick ${tick}`;
  return `By the rules, the energy of ${id} is ${entries.length > 0 ? sum : `still ${short(start)} in tick ${tick}: nothing adds to it or takes from it`}.`;
}

function latest(entries: readonly string[]): string {
  const kept = entries.slice(-MOST_ENTRIES);
  return (kept.length < entries.length ? '… ' : '') + listed(kept);
}

/** Without our rulings, the strength of a shield is the engine's own affair. */
function shield(changes: readonly Change[], referee: Referee<Scifi>): string[] {
  const { id, pooledShield: last } = changes.at(-1)?.actor ?? {};
  if (!last) return [];
  if (!referee.applies(shieldStrength)) {
    const entries = changes.map(
      ({ what, tick }) => `${what === 'hit' ? what : 'raised'} in tick ${tick}`,
    );
    return [`The shield of ${id} is ${latest(entries)}.`];
  }
  const isLate = ({ tick, actor }: Change): boolean => !isRunning(actor.pooledShield, tick);
  const entries = changes
    .filter((one) => !isLate(one))
    .map(({ what, tick, actor, struckBy }) => {
      const holds = short(actor.pooledShield?.strength ?? 0);
      if (what !== 'hit') return `${holds} when it is raised in tick ${tick}`;
      const damage = referee.applies(shotDamage) ? struckBy.map((one) => short(one.damage)) : [];
      const left = referee.applies(shieldWears) ? holds : `at most ${holds}`;
      return `${left} after a hit${damage.length > 0 ? ` for ${damage.join(' + ')}` : ''} in tick ${tick}`;
    });
  const late = changes.find((one) => one.tick > last.from && isLate(one));
  const before = late ? `, before the hit in tick ${late.tick}` : '';
  const end =
    last.ticks < Infinity ? ` It runs out in tick ${short(last.from + last.ticks)}${before}.` : '';
  return [`By the rules, the shield of ${id} holds ${latest(entries)}.${end}`];
}

/** Without our ruling, only the shots and the lock are known. */
function heat(shots: readonly Change[], referee: Referee<Scifi>): string[] {
  const { id, lock } = shots.at(-1)?.actor ?? {};
  if (shots.length < 2 && !lock) return [];
  const locked = lock
    ? ` It is locked from tick ${lock.from} until tick ${short(lock.from + lock.ticks)}.`
    : '';
  if (!referee.applies(heatPerShot)) {
    const count = shots.length > 1 ? `${shots.length} shots, in ticks` : 'a shot in tick';
    return [`${id} fires ${count} ${latest(shots.map(({ tick }) => String(tick)))}.${locked}`];
  }
  const entries = shots.map(({ tick, actor }) => `${spanText(actor.heat)} in tick ${tick}`);
  const limit = ` A lock starts above ${referee.parameters.projectOverheatThreshold}.`;
  return [
    `By the rules, the heat of ${id} after each shot is ${latest(entries)}.${limit}${locked}`,
  ];
}
