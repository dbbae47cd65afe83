import type { Cell, CombatEntity } from '@rulewright/spec-party/messages';
import { mayShoot, perform } from './actions.js';
import { areHostile, isHero, stands, type Encounter } from './encounter.js';
import { distance, within } from './grid.js';
import { approach } from './route.js';

function chooseTarget(game: Encounter, actor: CombatEntity): CombatEntity | undefined {
  const hostiles = game.entities.filter((one) => stands(one) && areHostile(actor, one));
  if (game.take.aiTargetTies === 'last') hostiles.reverse();
  const gap = (one: CombatEntity): number => distance(game, actor.position, one.position);
  // "Far weaker" is read as half the HP or less, or else as 5 HP or less.
  const farWeaker = (one: CombatEntity, other: CombatEntity): boolean =>
    one.hp * 2 <= other.hp && (one.hp <= 5 || !game.own('ai.far-weaker'));
  const outclassed = (one: CombatEntity): boolean =>
    hostiles.some(
      (other) =>
        (gap(other) + 2 <= gap(one) && other.hp <= one.hp) ||
        (gap(other) <= gap(one) && farWeaker(other, one)),
    );
  const score = (one: CombatEntity): number =>
    ({
      weighted: gap(one) + one.hp / 10,
      nearest: gap(one),
      'weakest-near': gap(one) <= game.parameters.nearRange ? -1 / one.hp : gap(one),
      weakest: one.hp,
      'hp-heavy': gap(one) + one.hp,
      'wounded-share': gap(one) + (3 * one.hp) / one.maxHp,
    })[game.take.aiTarget];
  const fair = hostiles.filter((one) => !outclassed(one));
  if (game.own('ai.far-weaker')) return fair.sort((a, b) => gap(a) - gap(b))[0];
  return fair.sort((a, b) => score(a) - score(b) || a.hp - b.hp || gap(a) - gap(b))[0];
}

function walk(game: Encounter, actor: CombatEntity, whole: Cell[]): void {
  for (const path of game.take.aiMoveLog === 'whole' ? [whole] : whole.map((cell) => [cell])) {
    if (path.length > 0) perform(game, actor, { type: 'MOVE', path, targetCell: path.at(-1) });
  }
}

/** Plays what is left of a turn, short of its closing entry: an AI's, or a hero's fallback. */
export function autoplay(game: Encounter, actor: CombatEntity): void {
  const target = chooseTarget(game, actor);
  if (!target) return;
  const { timeoutShot, timeoutMove } = game.take;
  const ready = actor.turnResources.actionAvailable;
  const path = approach(game, actor, target);
  const end = path.at(-1) ?? actor.position;
  const reaches = within(game, end, target.position, 'Close');
  const hasShot = (from: Cell): boolean =>
    isHero(actor) &&
    ready &&
    mayShoot(game, actor) &&
    !within(game, from, target.position, 'Close') &&
    within(game, from, target.position, game.parameters.rangedRange);
  const shootsAtOnce =
    hasShot(actor.position) &&
    (timeoutShot === 'if-not-close' || (timeoutShot === 'if-out-of-reach' && !reaches));
  const shoots = shootsAtOnce || (timeoutShot === 'after-moving' && hasShot(end));
  const attacks = shoots || (ready && reaches);
  const idles = isHero(actor) && timeoutMove === 'only-to-attack' && !attacks;

  if (!shootsAtOnce && !idles) walk(game, actor, path);
  if (attacks) {
    perform(game, actor, { type: shoots ? 'RANGED_ATTACK' : 'MELEE_ATTACK', targetId: target.id });
  } else if (ready) perform(game, actor, { type: 'DODGE_DEFEND' });
}
