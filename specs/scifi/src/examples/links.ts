import { allowTow, grab, hack, move, signal, withdraw } from './actions.js';
import { blue, object, red, type Script, tick, wait } from './stage.js';

// Centres that are 0.7 m apart leave 0.1 m between edges, which is within reach. 1 m is not.

export const towing: Script[] = [
  {
    title: 'A unit grabs a crate, tows it east, and lets go',
    shows: ['grab.takes', 'grab.releases', 'tow.keeps-up', 'motor.towing'],
    cast: { ada: red(3, 4) },
    world: { objects: [object('crate', 2.3, 4)] },
    beats: [
      tick({ ada: [grab('crate'), move(90, 2)] }, { ada: { results: ['grabbed', 'intent-set'] } }),
      wait(48),
      // At most 0.06 a tick for the motor, and as much again for the cargo.
      tick(
        {},
        {
          ada: {
            towing: 'crate',
            'metres from its cargo': 'at most 2',
            energyReserve: 'at least 94',
          },
        },
      ),
      tick({ ada: [grab()] }, { ada: { results: ['released'], towing: 'no cargo' } }),
    ],
  },
  {
    title: 'A unit drives off while a wall holds its crate back',
    shows: ['tow.snaps', 'tow.centres', 'tow.walls'],
    cast: { ada: red(3.38, 4) },
    world: {
      objects: [object('crate', 2.62, 4)],
      walls: [{ x: 2.95, y: 0, width: 0.1, height: 16 }],
    },
    beats: [
      tick({ ada: [grab('crate'), move(90, 2)] }, { ada: { towing: 'crate' } }),
      wait(44),
      tick({ ada: [move(90, 2)] }),
      wait(43),
      tick({}, { ada: { towing: 'no cargo' } }),
    ],
  },
  {
    title: 'A unit tows a corpse at a walk, and then withdraws',
    shows: ['tow.follows', 'tow.dead-holder'],
    cast: { ada: red(3, 4), corpse: blue(2.3, 4, 0) },
    beats: [
      tick({ ada: [grab('corpse'), move(90, 1.5)] }),
      wait(48),
      tick({}, { ada: { towing: 'corpse', 'metres from its cargo': 'at most 2' } }),
      tick({ ada: [withdraw] }, { ada: { towing: 'no cargo' } }),
    ],
  },
  {
    title: 'Grabs at nobody, across a gap of 0.4 m, at the football, and at a consenting enemy',
    shows: ['grab.no-target', 'grab.out-of-range', 'grab.not-towable', 'grab.not-teammate'],
    cast: { ada: red(3, 4), bob: blue(3.7, 4) },
    world: { objects: [object('crate', 3, 5), object('football', 2.3, 4)] },
    beats: [
      tick({ bob: [allowTow(true)] }),
      tick(
        { ada: ['nobody', 'crate', 'football', 'bob'].map(grab) },
        {
          ada: {
            results: ['no-target', 'out-of-range', 'not-towable', 'not-teammate'],
            towing: 'no cargo',
          },
        },
      ),
    ],
  },
  {
    title: 'Two units grab one corpse, one after the other',
    shows: ['grab.already-towed'],
    cast: { ada: red(3, 4), corpse: blue(3.7, 4, 0), amy: red(4.4, 4) },
    beats: [
      tick({ ada: [grab('corpse')] }, { ada: { results: ['grabbed'] } }),
      tick(
        { amy: [grab('corpse')] },
        { amy: { results: ['already-towed'] }, ada: { towing: 'corpse' } },
      ),
    ],
  },
  {
    title: 'A teammate is grabbed before and after it consents, though its consent names another',
    shows: ['grab.consent-required', 'consent.for-all'],
    cast: { ada: red(3, 4), amy: red(3.7, 4), ann: red(8, 4) },
    beats: [
      tick({ ada: [grab('amy')] }, { ada: { results: ['consent-required'] } }),
      tick({ amy: [allowTow(true, 'ann')] }),
      tick({ ada: [grab('amy')] }, { ada: { results: ['grabbed'], towing: 'amy' } }),
    ],
  },
  {
    title: 'Consent is flipped, set to what it is already, and flipped again',
    shows: ['consent.flips', 'consent.sets'],
    cast: { ada: red(3, 4) },
    beats: [
      tick(
        { ada: [allowTow(), allowTow(true), allowTow()] },
        {
          ada: {
            results: ['consent-enabled', 'consent-enabled', 'consent-disabled'],
            allowsTow: false,
          },
        },
      ),
    ],
  },
];

export const signals: Script[] = [
  {
    title: 'A signal without a kind, and then one that names an enemy',
    shows: ['signal.reaches', 'signal.unaltered', 'signal.audience', 'signal.missing-kind'],
    cast: { ada: red(3, 4), amy: red(11, 15), bob: blue(5, 4) },
    beats: [
      tick(
        { ada: [signal(), signal('attack', 'bob')] },
        {
          ada: { results: ['missing-kind', 'sent'] },
          amy: { signals: [{ fromPlayerId: 'ada', kind: 'attack', targetId: 'bob' }] },
          bob: { signals: [] },
        },
      ),
    ],
  },
  {
    title: 'A signal whose kind is empty',
    shows: ['signal.empty-kind'],
    cast: { ada: red(3, 4), amy: red(5, 4) },
    beats: [
      tick({ ada: [signal('')] }, { ada: { results: ['missing-kind'] }, amy: { signals: [] } }),
    ],
  },
];

export const hacking: Script[] = [
  {
    title: 'A unit hears the enemy while it hacks a corpse, and not once it has let go',
    shows: ['hack.links', 'hack.intercepts', 'hack.releases'],
    cast: { ada: red(3, 4), corpse: blue(3.7, 4, 0), bob: blue(9, 12) },
    beats: [
      tick({ ada: [hack('corpse')] }, { ada: { results: ['hacking'], hacking: 'corpse' } }),
      tick(
        { bob: [signal('attack')] },
        { ada: { interceptedSignals: [{ fromPlayerId: 'bob', kind: 'attack' }] } },
      ),
      tick({ ada: [hack('corpse')] }, { ada: { results: ['released'], hacking: 'nobody' } }),
      tick({ bob: [signal('retreat')] }, { ada: { interceptedSignals: [] } }),
    ],
  },
  {
    title: 'A unit hacks one corpse, and then another',
    shows: ['hack.one-link'],
    cast: { ada: red(3, 4), first: blue(2.3, 4, 0), second: blue(3.7, 4, 0) },
    beats: [
      tick(
        { ada: [hack('first'), hack('second')] },
        { ada: { results: ['hacking', 'hacking'], hacking: 'second' } },
      ),
    ],
  },
  {
    title: 'A unit hacks a corpse, and withdraws',
    shows: ['hack.ends-at-death'],
    cast: { ada: red(3, 4), corpse: blue(3.7, 4, 0) },
    beats: [
      tick({ ada: [hack('corpse')] }, { ada: { hacking: 'corpse' } }),
      tick({ ada: [withdraw] }, { ada: { hacking: 'nobody' } }),
    ],
  },
  {
    title: 'A unit backs out of reach of the corpse that it hacks, and lets go',
    shows: ['hack.from-afar'],
    cast: { ada: red(3, 4), corpse: blue(2.3, 4, 0) },
    beats: [
      tick({ ada: [hack('corpse'), move(90, 0.5)] }),
      wait(34),
      tick({ ada: [hack('corpse')] }, { ada: { results: ['released'], hacking: 'nobody' } }),
    ],
  },
  {
    title: 'A unit drives away from the corpse that it hacks',
    shows: ['hack.breaks'],
    cast: { ada: red(3, 4), corpse: blue(2.3, 4, 0) },
    beats: [
      tick({ ada: [hack('corpse'), move(90, 2)] }, { ada: { hacking: 'corpse' } }),
      wait(44),
      tick({ ada: [move(90, 2)] }),
      wait(43),
      tick({}, { ada: { x: 'at least 4.5', hacking: 'nobody' } }),
    ],
  },
  {
    title: 'Hacks on nobody, on a living enemy, on a dead teammate, and across a gap of 0.4 m',
    shows: ['hack.no-target', 'hack.target-alive', 'hack.not-enemy', 'hack.out-of-range'],
    cast: { ada: red(3, 4), bob: blue(3.7, 4), amy: red(2.3, 4, 0), corpse: blue(3, 5, 0) },
    beats: [
      tick(
        { ada: ['nobody', 'bob', 'amy', 'corpse'].map(hack) },
        {
          ada: {
            results: ['no-target', 'target-alive', 'not-enemy', 'out-of-range'],
            hacking: 'nobody',
          },
        },
      ),
    ],
  },
];
