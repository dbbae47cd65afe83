import type { Grid, Mark, Picture, Referee } from '@rulewright/spec';
import type { Action, Answer, Input, Point, Scifi, Step, World } from '@rulewright/spec-scifi';
import { rounded, spelled } from '@rulewright/spec-scifi/toolkit';
import { commandsOf } from './scenes/inputs.js';

/** The steps that are written out, and the cells drawn along a wall. The rest are in the JSON. */
const MOST = { steps: 40, cells: 24 };

const ARROWS = '↑↗→↘↓↙←↖';

const at = ({ x, y }: Point): string => `(${x}, ${y})`;
const cellOf = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

function cellsAlong(from: number, length: number): number[] {
  const count = Math.min(MOST.cells, Math.round(from + length) - Math.round(from) + 1);
  return Array.from({ length: count }, (_, n) => Math.round(from) + n);
}

/** The arena, to the nearest metre. The legend has the exact numbers. */
function arena({ units, objects = [], walls = [], zones = [] }: World): Grid {
  const teams = [...new Set(['red', 'blue', 'green', ...units.map(({ team }) => team)])];
  const drawn: { marks: Mark[]; glyph: string; side?: number; text: string }[] = [
    ...units.map((unit, n) => {
      const {
        id,
        team,
        energyReserve,
        upperBodyFacingDegrees: upper,
        lowerBodyFacingDegrees: lower,
      } = unit;
      const glyph = `${n + 1}${energyReserve > 0 ? ARROWS[Math.round(upper / 45) % 8] : '†'}`;
      const state =
        energyReserve > 0
          ? `reserve ${energyReserve}, upper body ${upper}°, lower ${lower}°`
          : 'a corpse';
      const side = teams.indexOf(team);
      return {
        marks: [{ ...cellOf(unit), glyph, side }],
        glyph,
        side,
        text: `${id}, team ${team}, at ${at(unit)}, ${state}`,
      };
    }),
    ...objects.map((one) => {
      const glyph = one.kind === 'crate' ? '□' : 'o';
      const text = `${one.id} at ${at(one)}, radius ${one.radiusMeters} m, ${one.massKg} kg`;
      return { marks: [{ ...cellOf(one), glyph }], glyph, text };
    }),
    ...zones.map((one) => ({
      marks: [{ ...cellOf(one), glyph: '+' }],
      glyph: '+',
      text: `zone at ${at(one)}, radius ${one.radiusMeters} m`,
    })),
    ...walls.map(({ x, y, width, height }) => ({
      marks: cellsAlong(x, width).flatMap((column) =>
        cellsAlong(y, height).map((row) => ({ x: column, y: row, glyph: '#' })),
      ),
      glyph: '#',
      text: `wall from ${at({ x, y })} to ${at({ x: rounded(x + width), y: rounded(y + height) })}`,
    })),
  ];
  return {
    kind: 'grid',
    marks: drawn.flatMap(({ marks }) => marks),
    legend: drawn.map(({ glyph, side, text }) => ({ glyph, side, text })),
  };
}

function actionText({ id, type, ...fields }: Action): string {
  const words = Object.entries(fields).map(([name, value]) => `${name} ${JSON.stringify(value)}`);
  return [`${type} (${id})`, words.join(', ')].filter(Boolean).join(' ');
}

function stepText(step: Step): string {
  const sent = commandsOf(step).map(
    ({ playerId, actions }) => `${playerId}: ${actions.map(actionText).join('; then ')}`,
  );
  const passing =
    step.op === 'wait' && step.ticks > 1 ? `${step.ticks} ticks pass` : 'a tick passes';
  return [
    ...(sent.length > 0 ? sent : [passing]),
    ...(step.op === 'tick' && step.paused ? ['Actions are paused'] : []),
    ...(step.disconnected?.length ? [`Disconnected: ${step.disconnected.join(', ')}`] : []),
  ].join('. ');
}

/** The judge's own books, up to the failure, for each unit whose reserve is wrong. */
function ledgers(input: Input, answer: Answer, referee: Referee<Scifi>): string[] {
  const { scene, differences, clock } = referee.follow(input, answer);
  const wrong = differences.filter(({ field }) =>
    /^(energyReserve|eliminated|error so far|cost of the start)$/.test(field),
  );
  return scene.actors
    .filter(({ id }) => wrong.some(({ subject }) => subject.endsWith(`, ${id}`)))
    .map(({ id, books }) => {
      const start = input.world.units.find((one) => one.id === id)?.energyReserve;
      const entries = Object.entries(books).map(([entry, { least, most }]) =>
        most > 0
          ? `+ ${spelled({ least, most })} ${entry}`
          : `− ${spelled({ least: 0 - most, most: 0 - least })} ${entry}`,
      );
      return `Ledger of ${id}, up to tick ${clock}: ${start} at the start${entries.length > 0 ? ' ' : ', and no entry'}${entries.join(' ')}`;
    });
}

/** The arena, the steps and, for a wrong reserve, the ledger. */
export function picture(
  input: Input,
  judged?: { answer: Answer; referee: Referee<Scifi> },
): Picture {
  const { world, steps } = input;
  const setting = [
    `Arena ${world.widthMeters} × ${world.heightMeters} m`,
    ...(world.energyRegenPerSecond ? [`regeneration ${world.energyRegenPerSecond} a second`] : []),
    ...(world.actionDebug ? ['actionDebug'] : []),
  ];
  const lines = [
    setting.join(', '),
    ...steps.slice(0, MOST.steps).map((step, n) => `Step ${n + 1}: ${stepText(step)}`),
    ...(steps.length > MOST.steps ? [`and ${steps.length - MOST.steps} more steps`] : []),
    ...(judged ? ledgers(input, judged.answer, judged.referee) : []),
  ];
  return { panels: [arena(world), { kind: 'notes', lines }], names: {} };
}
