import { ruleset } from 'rulewright/spec';
import { schemasFrom } from 'rulewright/types';
import { generators, seating } from './cases.js';
import { type Auction, chapter, losersKeep, phases } from './rules.js';

export default ruleset<Auction>({
  id: 'auction@1',
  summary: 'One lot, sold by sealed bids',
  parameters: { reserve: 2, secondPrice: true },
  clauses: chapter.clauses,
  otherwise: losersKeep,
  phases,
  schemas: schemasFrom(import.meta.url),
  begin: ({ bidders }) => ({
    bids: bidders.toSorted((a, b) => b.bid - a.bid),
    coins: Object.fromEntries(bidders.map(({ name, coins }) => [name, coins])),
  }),
  finish: ({ winner, coins }) => ({ winner, coins }),
  generators,
  laws: [seating],
  picture: ({ bidders }) => {
    const lines = bidders.map(({ name, coins, bid }) => `${name} has ${coins}, and bids ${bid}`);
    return { panels: [{ kind: 'notes', lines }], names: {} };
  },
});
