import { aim, defend, deployDrone, project } from './actions.js';
import { type Beat, blue, red, type Script, tick, wait } from './stage.js';

const shotAndWait: Beat[] = [tick({ ada: [project(90, 10)] }), wait(11)];

export const shots: Script[] = [
  {
    title: 'A shot of 10 at 45 degrees, with one enemy on its line and one off it',
    shows: [
      'project.fires',
      'project.cost',
      'energy.price',
      'shot.hits',
      'shot.line',
      'shot.speed',
      'shot.travels',
      'hit.source',
      'hit.hurts',
      'hit.damage',
    ],
    cast: { ada: red(3, 4), bob: blue(5, 2), ben: blue(5, 6) },
    beats: [
      tick(
        { ada: [project(45, 10)] },
        { ada: { results: ['spawned'], energyReserve: 90 }, bob: { energyReserve: 100 } },
      ),
      wait(14, { bob: { 'struck by': ['a1'], energyReserve: 90 }, ben: { energyReserve: 100 } }),
    ],
  },
  {
    title:
      'A unit that faces east fires at −90 in the body frame, and strikes a teammate to the north',
    shows: ['project.body-frame', 'hit.friendly-fire'],
    cast: { ada: red(3, 4), amy: red(3, 1) },
    beats: [
      tick({ ada: [project(-90, 10, 'body')] }, { ada: { results: ['spawned'] } }),
      wait(14, { amy: { 'struck by': ['a1'], energyReserve: 90 } }),
    ],
  },
  {
    title: 'A unit that faces east fires west, aims west, and fires again',
    shows: ['project.torso', 'project.after-aim'],
    cast: { ada: red(3, 4) },
    beats: [
      tick(
        { ada: [project(270, 10), aim(270), project(270, 10)] },
        { ada: { results: ['outside-torso-direction', 'rotated', 'spawned'], energyReserve: 90 } },
      ),
    ],
  },
  {
    title: 'A unit with 8 fires shots of 10, 2 and 2 in one command',
    shows: ['project.out-of-energy', 'project.cooldown'],
    cast: { ada: red(3, 4, 8) },
    beats: [
      tick(
        { ada: [project(90, 10), project(90, 2), project(90, 2)] },
        { ada: { results: ['out-of-energy', 'spawned', 'on-cooldown'], energyReserve: 6 } },
      ),
    ],
  },
  {
    title: 'A shot at an enemy behind a wall',
    shows: ['shot.walls'],
    cast: { ada: red(3, 4), bob: blue(6, 4) },
    world: { walls: [{ x: 4, y: 2, width: 1, height: 4 }] },
    beats: [
      tick({ ada: [project(90, 10)] }),
      wait(14, { ada: { energyReserve: 90 }, bob: { 'struck by': [], energyReserve: 100 } }),
    ],
  },
  {
    title: 'Five shots, 0.4 s apart, take the heat to 3.4 and lock firing for two seconds',
    shows: ['heat.builds', 'heat.per-shot', 'heat.last-shot', 'heat.lock', 'heat.countdown'],
    cast: { ada: red(3, 4) },
    beats: [
      ...Array.from({ length: 4 }, () => shotAndWait).flat(),
      tick(
        { ada: [project(90, 10)] },
        { ada: { results: ['spawned'], projectOverheatSecondsRemaining: '1.9 to 2.1' } },
      ),
      wait(29),
      tick(
        { ada: [project(90, 10)] },
        { ada: { results: ['on-cooldown'], projectOverheatSecondsRemaining: '0.9 to 1.1' } },
      ),
      wait(35),
      tick({ ada: [project(90, 10)] }, { ada: { results: ['spawned'] } }),
    ],
  },
];

export const shields: Script[] = [
  {
    title: 'A unit with 8 asks for a shield of 10, and then for one of 5',
    shows: ['defend.raises', 'defend.cost', 'defend.out-of-energy'],
    cast: { ada: red(3, 4, 8) },
    beats: [
      tick(
        { ada: [defend(10), defend(5)] },
        { ada: { results: ['out-of-energy', 'shielded'], energyReserve: 3 } },
      ),
    ],
  },
  {
    title: 'Shields of 10 and 5 meet two shots of 10',
    shows: ['shield.absorbs', 'shield.strength', 'shield.adds', 'shield.wears'],
    cast: { ada: red(3, 4), bob: blue(6, 4) },
    beats: [
      tick(
        { ada: [project(90, 10)], bob: [defend(10), defend(5)] },
        { bob: { energyReserve: 85 } },
      ),
      wait(14, { bob: { 'struck by': ['a1'], energyReserve: 85 } }),
      tick({ ada: [project(90, 10)] }),
      wait(14, { bob: { 'struck by': ['a1', 'a4'], energyReserve: 80 } }),
    ],
  },
  {
    title: 'A shot comes three seconds after the shield',
    shows: ['shield.expires'],
    cast: { ada: red(3, 4), bob: blue(6, 4) },
    beats: [
      tick({ bob: [defend(10)] }, { bob: { energyReserve: 90 } }),
      wait(89),
      tick({ ada: [project(90, 10)] }),
      wait(14, { bob: { 'struck by': ['a2'], energyReserve: 80 } }),
    ],
  },
];

export const drones: Script[] = [
  {
    title: 'A unit deploys a drone, with the only enemy behind it',
    shows: ['drone.deploys', 'drone.cost', 'drone.scouts', 'drone.visible'],
    cast: { ada: red(6, 8), bob: blue(1, 8) },
    beats: [
      tick(
        { ada: [deployDrone(0)] },
        {
          ada: {
            results: ['deployed'],
            energyReserve: 75,
            'drone locked on': 'nobody',
            'own drones in sight': 1,
          },
        },
      ),
    ],
  },
  {
    title: 'A scout flies toward an enemy that its owner does not see',
    shows: ['drone.roams', 'drone.no-refill', 'vision.drones'],
    cast: { ada: red(9, 8), bob: blue(1, 8) },
    beats: [
      tick({ ada: [deployDrone(270)] }),
      wait(14),
      tick({}, { ada: { visiblePlayers: [], dronesRemaining: 1 } }),
    ],
  },
  {
    title: 'A scout is sent to the south-east',
    shows: ['drone.direction'],
    cast: { ada: red(6, 8) },
    beats: [tick({ ada: [deployDrone(135)] }, { ada: { results: ['deployed'] } }), tick({})],
  },
  {
    title: 'A drone is launched to the north, and goes after an enemy in the east',
    shows: ['drone.chases', 'drone.travels'],
    cast: { ada: red(3, 8), bob: blue(7, 8) },
    beats: [
      tick({ ada: [deployDrone(0)] }, { ada: { 'drone locked on': 'bob' } }),
      wait(14),
      tick({}),
    ],
  },
  {
    title: "A unit deploys a drone behind an enemy's back",
    shows: ['drone.hidden'],
    cast: { ada: red(6, 8), bob: { ...blue(1, 8), upperBodyFacingDegrees: 270 } },
    beats: [tick({ ada: [deployDrone(0)] }, { ada: { results: ['deployed'] } })],
  },
  {
    title: 'A unit deploys a drone toward a teammate',
    shows: ['drone.no-teammate'],
    cast: { ada: red(3, 8), amy: red(9, 8) },
    beats: [
      tick(
        { ada: [deployDrone(90)] },
        { ada: { results: ['deployed'], 'drone locked on': 'nobody' } },
      ),
    ],
  },
  {
    title: 'One unit asks for three drones, and one with 20 for a single drone',
    shows: ['drone.stock', 'drone.no-drones-remaining', 'drone.no-energy'],
    cast: { ada: red(3, 8), amy: red(9, 8, 20) },
    beats: [
      tick(
        { ada: [deployDrone(0), deployDrone(0), deployDrone(0)], amy: [deployDrone(0)] },
        {
          ada: {
            results: ['deployed', 'deployed', 'no-drones-remaining'],
            dronesRemaining: 0,
            energyReserve: 50,
          },
          amy: { results: ['no-energy'], dronesRemaining: 2, energyReserve: 20 },
        },
      ),
    ],
  },
  {
    title: 'A drone locks on to an enemy that stands beside a teammate',
    shows: ['drone.locks-on', 'hit.blast', 'hit.flat-blast', 'hit.friendly-blast'],
    cast: { ada: red(3, 4), bob: blue(8, 4), amy: red(8, 4.7) },
    beats: [
      tick({ ada: [deployDrone(90)] }, { ada: { 'drone locked on': 'bob' } }),
      wait(179, {
        bob: { 'energyReserve if the blast reached it': 80 },
        amy: { 'energyReserve if the blast reached it': 80 },
      }),
    ],
  },
];
