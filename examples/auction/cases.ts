import fc from 'fast-check';
import { twinLaw } from 'rulewright/kit';
import type { CaseGenerator, Referee } from 'rulewright/spec';
import type { Auction, Input } from './rules.js';

const NAMES = ['ada', 'bo', 'cy', 'di'];

/** Amounts stay near the reserve, so that bids tie, and fall on both sides of each limit. */
function rounds({ parameters }: Referee<Auction>): fc.Arbitrary<Input> {
  const amount = fc.integer({
    min: Math.max(0, parameters.reserve - 2),
    max: parameters.reserve + 5,
  });
  const bidder = fc.record({ name: fc.constantFrom(...NAMES), coins: amount, bid: amount });
  return fc.record({
    bidders: fc.uniqueArray(bidder, { selector: ({ name }) => name, maxLength: 4 }),
  });
}

export const generators: CaseGenerator<Auction>[] = [{ id: 'rounds', weight: 4, inputs: rounds }];

export const seating = twinLaw<Auction>({
  id: 'law.seating',
  title: 'Seats do not matter',
  text: () => 'The order of the bidders changes nothing.',
  inputs: rounds,
  twin: ({ bidders }) => ({ bidders: bidders.toReversed() }),
});
