import type { Edition } from '@rulewright/spec';
import type { Reading } from '../files/report.js';
import type { Tally } from './tally.js';

/** An excuse is overused if it is taken more than this many times as often as all other readings together. */
const EXCUSES = 20;

/** A doubt for each open point at which the engine nearly always takes the excuse. */
export function overusedExcuses(tally: Tally, edition: Edition): string[] {
  return edition.openPoints.flatMap(({ id, readings, excuse }) => {
    const count = (reading?: string): number => tally.readings.get(`${id} ${reading}`) ?? 0;
    const others = Object.keys(readings).filter((reading) => reading !== excuse);
    const otherwise = others.reduce((sum, reading) => sum + count(reading), 0);
    if (count(excuse) <= EXCUSES * Math.max(1, otherwise)) return [];
    return [
      `At ${id}, the engine took the reading "${excuse}" ${count(excuse)} times, and another ${otherwise} times. ` +
        'That is allowed now and then, but it leaves too little to judge.',
    ];
  });
}

/** The allowed readings that the engine took, and that the reference engine does not. */
export function otherReadings(tally: Tally, edition: Edition): Reading[] {
  return edition.openPoints.flatMap(({ id, question, readings }) => {
    const [[, reference] = ['', ''], ...others] = Object.entries(readings);
    return others.flatMap(([reading, engine]) => {
      const count = tally.readings.get(`${id} ${reading}`);
      const instances = [...tally.instances]
        .flatMap(([text, point]) => (point === id ? [text] : []))
        .sort();
      return count
        ? [
            {
              id,
              question,
              reading,
              engine,
              reference,
              count,
              ...(instances.length > 0 && { instances }),
            },
          ]
        : [];
    });
  });
}
