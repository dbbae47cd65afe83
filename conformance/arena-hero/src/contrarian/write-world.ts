import type { Entity } from '@rulewright/spec-arena-hero/messages';
import type { Board, Piece } from './board.js';
import { keyOf } from './grid.js';
import { styler, type Fields } from './styling.js';

const entityFields = ['shield', 'move_direction', 'move_progress', 'unit_type', 'cargo'];

/** The `world` of the answer. */
export function writeWorld(board: Board): Fields {
  const { choose, beacon } = board;
  const style = styler(board, 'absent-world-fields');
  const entry = (fields: object, optional: readonly string[], about: string): Fields => {
    const plain = choose.reading('unknown-world-fields', about) === 'none';
    const extras = { revision: choose.number('revision'), debug: { notes: [], position: 'unset' } };
    return style(plain ? fields : Object.assign(extras, fields), optional, about);
  };
  const list = (name: string, items: readonly unknown[]): unknown[] | null =>
    items.length === 0 && choose.reading('empty-world-list', name) === 'null'
      ? null
      : choose.arrange('world-list-order', items, name);
  const players = board.sides.map(({ id, username, resources, respawnAt }) => {
    const waiting = respawnAt !== undefined && { respawn_at_tick: respawnAt };
    return entry({ id, username, resources, ...waiting }, ['respawn_at_tick'], id);
  });
  const carried = beacon.carrier && { carrier_id: beacon.carrier.id };
  const echo = choose.reading('obstacles-in-answer');
  const world = {
    tick: board.tick + 1,
    resources: list('resources', [...board.points.values()]),
    piles: list(
      'piles',
      [...board.piles.values()].map((pile) => entry(pile, [], keyOf(pile.position))),
    ),
    beacon: entry({ position: beacon.at, ...carried }, ['carrier_id'], 'beacon'),
    players: list('players', players),
    objects: list(
      'objects',
      board.pieces.map((piece) => entry(entityOf(piece), entityFields, piece.id)),
    ),
    ...(echo !== 'left-out' && {
      obstacles: echo === 'null' ? null : list('obstacles', [...board.obstacles.values()]),
    }),
  };
  return entry(world, [], 'world');
}

function entityOf(piece: Piece): Entity {
  const { id, at: position, hp } = piece;
  const owner = piece.side.id;
  if (piece.kind === 'UNIT') {
    const cargo = piece.type === 'WORKER' && { cargo: piece.cargo };
    return { kind: 'UNIT', id, owner_id: owner, position, hp, unit_type: piece.type, ...cargo };
  }
  const { shield, migration } = piece;
  const moving = migration && {
    move_direction: migration.direction,
    move_progress: migration.progress,
  };
  return { kind: 'CORE', id, owner_id: owner, position, hp, shield, ...moving };
}
