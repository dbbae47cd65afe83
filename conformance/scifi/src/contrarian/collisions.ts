import { EPSILON, along, dot, length, minus, scaled } from './geometry.js';
import { type Disc, type Match, discs, isFighter } from './match.js';
import { shift } from './terrain.js';

const tows = (holder: Disc, cargo: Disc): boolean =>
  isFighter(holder) && holder.tether?.cargo === cargo;

/** Moves `disc` away from `other`, and takes the same share of its closing speed. */
function giveWay(match: Match, disc: Disc, other: Disc, depth: number, share: number): void {
  const away = minus(disc, other);
  const apart = length(away);
  if (apart < EPSILON || share === 0) return;
  const normal = scaled(away, 1 / apart);
  shift(match, disc, scaled(normal, depth * share));
  if (!isFighter(disc)) return;
  disc.velocity = along(disc.velocity, normal, Math.max(0, -dot(disc.velocity, normal)) * share);
}

/** Parts the bodies that this tick's motion made overlap. A holder and its cargo never collide. */
export function separate(match: Match): void {
  if (match.take.bodies === 'pass') return;
  const all = discs(match);
  all.forEach((a, index) => {
    for (const b of all.slice(index + 1)) {
      const travelled = a.travelled + b.travelled;
      const depth = Math.min(travelled, a.radius + b.radius - length(minus(a, b)));
      if (depth <= EPSILON || tows(a, b) || tows(b, a)) continue;
      const pushes = match.take.bodies === 'push';
      const share = pushes ? b.mass / (a.mass + b.mass) : a.travelled / travelled;
      giveWay(match, a, b, depth, share);
      giveWay(match, b, a, depth, 1 - share);
    }
  });
}
