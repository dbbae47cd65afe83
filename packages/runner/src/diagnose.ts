import { type Bench, trails } from './bench.js';
import type { Lapse } from './examine.js';
import { explainUnstable } from './investigate.js';
import { bySize, type Lead } from './leads.js';
import { play, takeTurn } from './play.js';
import { reproduce } from './reproduce.js';
import { shrink } from './shrink.js';
import { Station } from './station.js';

/** The leads of one id that are shrunk at most, and those after which its smallest scene is taken. */
const ATTEMPTS = { most: 6, confirmed: 3 };
/** The inputs that one shrinking may try. */
const BUDGET = 2500;
/** The times that a shrunk input must fail in a row. Fewer would let a matter of chance through. */
const CONFIRMATIONS = 8;

interface Suspicion {
  lapse: Lapse;
  lead: Lead;
}

/** Turns the failing cases of a run into one lapse for each distinct fault. */
export async function diagnose(
  bench: Bench,
  groups: readonly Lead[][],
  onShrink: (id: string) => void,
): Promise<Lapse[]> {
  const found = new Map<string, Suspicion>();
  const unstable: Lead[] = [];
  const shared = { station: new Station(bench) };
  for (const group of groups) {
    const id = group[0]?.lapse.id ?? '';
    onShrink(id);
    if (id === bench.suite.determinism.id) unstable.push(...group);
    else await narrow(bench, group, found, unstable, shared);
  }
  await shared.station.close();

  const lapses: Lapse[] = [];
  for (const { lapse, lead } of found.values()) {
    const confirmed = (await confirm(bench, lapse)) ?? (await confirm(bench, lead.lapse));
    if (confirmed && !lapses.some(({ id }) => id === confirmed.id)) lapses.push(confirmed);
    if (!confirmed) unstable.push(lead);
  }
  const varying = await explainUnstable(
    bench,
    unstable.filter(({ lapse }) => !isBreach(lapse)).sort(bySize),
  );
  // A breach was confirmed when it was first seen, and stands even if it is a matter of chance.
  const breaches = unstable.map(({ lapse }) => lapse).filter(isBreach);
  const all = [...lapses, ...breaches, ...(varying ? [varying] : [])];
  return all.filter((one, index) => all.findIndex(({ id }) => id === one.id) === index);
}

/** Whether a lapse ends the connection, so that each input that shows it costs a restart. */
function isBreach({ stderr }: Lapse): boolean {
  return stderr !== undefined;
}

/** Shrinks leads of one id until it is clear whether that id has a fault of its own. */
async function narrow(
  bench: Bench,
  group: readonly Lead[],
  found: Map<string, Suspicion>,
  unstable: Lead[],
  shared: { station: Station },
): Promise<void> {
  const { size } = bench.suite;
  const left = [...group];
  let confirmed = 0;
  for (let n = 0; n < ATTEMPTS.most && confirmed < ATTEMPTS.confirmed; n++) {
    // A lead that a known fault could explain is the least likely to show a new one.
    const explained = ({ lapse }: Lead): boolean =>
      lapse.suspects.some((one) => one !== lapse.id && found.has(one));
    const [lead] = left.splice(
      Math.max(
        0,
        left.findIndex((one) => !explained(one)),
      ),
      1,
    );
    if (!lead) return;
    if (bench.interrupted || bench.lost) {
      if (!explained(lead) && !found.has(lead.lapse.id))
        found.set(lead.lapse.id, { lapse: lead.lapse, lead });
      return;
    }
    if (shared.station.gaveUp) shared.station = new Station(bench);
    const lapse = await shrinkLead(bench, lead, shared.station, found);
    if (!lapse) {
      unstable.push(lead);
      continue;
    }
    const rival = found.get(lapse.id)?.lapse;
    if (!rival || size(lapse.input) < size(rival.input)) found.set(lapse.id, { lapse, lead });
    if (lapse.id === lead.lapse.id) confirmed += isBreach(lapse) ? ATTEMPTS.confirmed : 1;
  }
}

/** The shrunk lapse, unless the lead does not even fail a second time. */
async function shrinkLead(
  bench: Bench,
  { lapse, origin }: Lead,
  station: Station,
  found: ReadonlyMap<string, Suspicion>,
): Promise<Lapse | undefined> {
  const { referee, suite } = bench;
  const attempt = async (input: unknown): Promise<Lapse[]> => {
    const { turns, lawLapse } = await play(origin, input, station, referee);
    if (origin.law) return lawLapse ? [lawLapse] : [];
    const lapses = turns.flatMap((turn) => turn.lapses);
    const again = trails(lapse.id) && !lapses.some(isBreach);
    return again ? (await takeTurn(station, referee, input)).lapses : lapses;
  };
  const again = (await attempt(origin.first.value)).some(({ id }) => id === lapse.id);
  if (!again) return bench.interrupted || station.gaveUp ? lapse : undefined;
  // A lead that turns out to be a known fault is worth more work only while it has the smaller scene.
  const known = ({ id, input }: Lapse): boolean => {
    const rival = id === lapse.id ? undefined : found.get(id)?.lapse;
    return rival !== undefined && suite.size(rival.input) <= suite.size(input);
  };
  return shrink(origin.first, lapse, {
    arbitrary: origin.arbitrary,
    attempt,
    budget: BUDGET,
    lookahead: isBreach(lapse) ? 1 : 8,
    enough: (one) => station.gaveUp || bench.interrupted || known(one),
  });
}

/** The lapse as a fresh copy of the engine shows it, if it does so every time. */
async function confirm(bench: Bench, lapse: Lapse): Promise<Lapse | undefined> {
  const times = lapse.inputs || isBreach(lapse) ? 1 : CONFIRMATIONS;
  const inputs = lapse.inputs ?? new Array<unknown>(times).fill(lapse.input);
  const { lapses } = await reproduce(bench, { ...lapse, inputs });
  if (bench.interrupted || bench.lost) return lapse;
  const same = lapses.filter(({ id }) => id === lapse.id);
  // An engine that breaks down on its second request has no chance to repeat itself.
  const cutShort = lapses[0]?.id === lapse.id && lapses.some(isBreach);
  return same.length >= times || cutShort ? same[0] : undefined;
}
