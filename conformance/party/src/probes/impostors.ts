import { type Account, knockAs, requestAs, strangers, type WireReply } from '@rulewright/probes';
import { type Clause, groupBy, recordOf } from '@rulewright/spec';
import type { PartyParameters } from '@rulewright/spec-party';
import * as wire from './clauses.js';
import { Fight, type Hero, type Order, orderOf, START, type Channel } from './fight.js';
import { expectRefusal } from './refusal.js';
import { standoff } from './scenes.js';
import { combatOf } from './snapshot.js';
import { type PartyProbe, Seat, SOCKET, type Table } from './table.js';

/** A request that must have no effect: its description, its sender and its body. */
type Wrong = [subject: string, sender: Seat, order: Order];

/** Sends wrong requests by some channels, in the turn of each hero, until one of them gets through. */
function wrongRequests(
  clause: Clause<PartyParameters>,
  channels: readonly Channel[],
  list: (active: Hero, idle: Hero, type: string, table: Table) => Wrong[],
): PartyProbe {
  return async (visit, table) => {
    const fight = await Fight.start(visit, table.pair, standoff(table.pair));
    for (const type of ['DODGE_DEFEND', 'END_TURN', 'TIMEOUT_END', 'AUTO_ACTION']) {
      // The end-turn route takes no action, so once in each hero's turn is enough for it.
      for (const channel of channels.filter(
        (one) => one !== 'end-turn' || !['TIMEOUT_END', 'AUTO_ACTION'].includes(type),
      )) {
        for (const [subject, sender, order] of list(...fight.heroes, type, table)) {
          if (!(await fight.unmoved(clause, subject, await fight.send(channel, sender, order))))
            return;
        }
      }
      await fight.act('end-turn', 'END_TURN');
    }
  };
}

function forgeries(active: Hero, idle: Hero, type: string, { outsiders }: Table): Wrong[] {
  const order = orderOf(active, type);
  const shortcut = { playerCharacterId: active.id, characterId: active.id };
  return [
    ...[idle.seat, ...outsiders].map((seat): Wrong => [
      `${seat.id} in the name of ${active.seat.id}`,
      seat,
      order,
    ]),
    [`${idle.seat.id} with the other's playerCharacterId`, idle.seat, { ...order, ...shortcut }],
    [`${idle.seat.id} with no playerId`, idle.seat, { ...order, ...shortcut, playerId: undefined }],
    [
      `${active.seat.id} in the name of ${idle.seat.id}`,
      active.seat,
      { ...order, playerId: idle.seat.id },
    ],
  ];
}

export const forgedRequests = wrongRequests(wire.ownToken, ['action', 'end-turn'], forgeries);

export const forgedIntents = wrongRequests(
  wire.ownSocket,
  ['socket'],
  (active, idle, type, table) => {
    const own = { ...orderOf(active, type), playerId: idle.seat.id, playerCharacterId: active.id };
    return [
      ...forgeries(active, idle, type, table),
      [`${idle.seat.id} by playerCharacterId alone`, idle.seat, own],
    ];
  },
);

/** A socket's player is its token's, whatever its URL or its first message says. */
export const claimedSockets: PartyProbe = async (visit, { pair }) => {
  const fight = await Fight.start(visit, pair, standoff(pair));
  const [active, idle] = fight.heroes;
  const claim = `?playerId=${encodeURIComponent(active.seat.id)}&playerCharacterId=${encodeURIComponent(active.id)}`;
  for (const query of ['', claim]) {
    const caller = { ...idle.seat.caller, query };
    if ((await knockAs(visit, caller, SOCKET)).status !== 101) continue;
    const seat = new Seat(visit, caller);
    const sent = await fight.send('socket', seat, orderOf(active, 'DASH'));
    const subject = `a new socket of ${seat.id}, at ${SOCKET}${query}, in the name of ${active.seat.id}`;
    if (!(await fight.unmoved(wire.ownSocket, subject, sent).finally(() => seat.disconnect())))
      return;
  }
};

export const othersHeroes = wrongRequests(
  wire.ownHero,
  ['action', 'end-turn', 'socket'],
  (active, idle, type, { outsiders }) => {
    const asking = (seat: Seat, id: string): Order => orderOf({ seat, id }, type);
    return [
      ...[idle.seat, ...outsiders].map((seat): Wrong => [
        `${seat.id} for the active hero`,
        seat,
        asking(seat, active.id),
      ]),
      [`${idle.seat.id} out of turn`, idle.seat, asking(idle.seat, idle.id)],
      [
        `${idle.seat.id} with the active hero in its action`,
        idle.seat,
        { ...asking(idle.seat, active.id), entityId: idle.id },
      ],
      [`${active.seat.id} for the other hero`, active.seat, asking(active.seat, idle.id)],
      [`${active.seat.id} for an enemy`, active.seat, asking(active.seat, 'probe-rat')],
    ];
  },
);

export const tokens: PartyProbe = async (visit, { pair }) => {
  const fight = await Fight.start(visit, pair, standoff(pair));
  const [hero] = fight.heroes;
  const account = visit.credentials.players[pair.indexOf(hero.seat)] as Account;
  for (const stranger of strangers(visit, account)) {
    const replies = [
      await knockAs(visit, stranger, SOCKET),
      await requestAs(visit, stranger, START, standoff(pair)),
      await requestAs(visit, stranger, fight.path('state')),
      await requestAs(visit, stranger, fight.path('action'), orderOf(hero, 'DASH')),
      await requestAs(visit, stranger, fight.path('end-turn'), orderOf(hero, 'END_TURN')),
    ];
    if (!replies.every((reply) => expectRefusal(visit, wire.auth, stranger.by, reply))) return;
    if (!(await fight.unmoved(wire.auth, stranger.by, replies[3] as WireReply))) return;
  }
};

export const refusals: PartyProbe = async (visit, { pair }) => {
  const fight = await Fight.start(visit, pair, standoff(pair));
  const [hero, idle] = fight.heroes;
  const { caller } = hero.seat;
  const listener = await idle.seat.socket();
  const order = orderOf(hero, 'DASH');
  const far = { x: 0, y: -50 };
  const wrong: Record<string, Order> = {
    'no action': { ...order, action: undefined },
    'an unknown action': orderOf(hero, 'FLY'),
    'an unknown entity': orderOf({ ...hero, id: 'probe-nobody' }, 'DASH'),
    'an attack out of range': orderOf(hero, 'MELEE_ATTACK', { targetId: 'probe-rat' }),
    'a move too far': orderOf(hero, 'MOVE', {
      targetCell: far,
      path: Array.from({ length: 50 }, (_, n) => ({ x: 0, y: -1 - n })),
    }),
  };
  for (const [subject, one] of Object.entries(wrong)) {
    for (const channel of ['action', 'socket'] as const)
      if (!(await fight.unmoved(wire.refusal, subject, await fight.send(channel, hero.seat, one))))
        return;
  }
  for (const path of [fight.path('action'), fight.path('end-turn'), START]) {
    for (const body of ['{"playerId":', '[]', '{}'])
      if (
        !(await fight.unmoved(
          wire.refusal,
          'a malformed body',
          await requestAs(visit, caller, path, body),
        ))
      )
        return;
  }
  const nowhere = `/api/combat/${visit.fresh()}`;
  expectRefusal(
    visit,
    wire.refusal,
    'an unknown combat',
    await requestAs(visit, caller, `${nowhere}/state`),
  );
  if (
    !(await fight.unmoved(
      wire.refusal,
      'an unknown combat',
      await requestAs(visit, caller, `${nowhere}/action`, order),
    ))
  )
    return;

  await listener.ping();
  const about = listener.messages.filter(({ json }) => combatOf(json) === fight.state.combatId);
  // The start is broadcast, and so may be each action of an AI turn before the first hero's.
  const extra = [...groupBy(about, ({ json }) => recordOf(json).type)].flatMap(([type, list]) =>
    list.slice(type === 'combat_error' ? 0 : 4),
  );
  const mismatch = {
    subject: `the socket of ${idle.seat.id}`,
    field: "messages about another's refusals",
    expected: 0,
  };
  visit.equal(wire.refusal, { ...mismatch, actual: extra.length }, extra.slice(0, 2));
};
