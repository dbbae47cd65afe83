import { EPSILON, distance } from './geometry.js';
import type { Disc, Match } from './match.js';

export const edgeGap = (a: Disc, b: Disc): number => distance(a, b) - a.radius - b.radius;

export const outOfReach = (match: Match, a: Disc, b: Disc): boolean =>
  edgeGap(a, b) > match.rules.reachMeters + EPSILON;
