import { ruleset } from 'rulewright/spec';
import { generators, seating } from './cases.js';
import { type Auction, chapter, losersKeep, parameters, phases } from './rules.js';

const amount = { type: 'integer', minimum: 0 };
const object = (properties: object, required = Object.keys(properties)): object => ({
  type: 'object',
  properties,
  required,
});
const bidder = object({ name: { type: 'string' }, coins: amount, bid: amount });
const purses = { type: 'object', additionalProperties: { type: 'integer' } };

export default ruleset<Auction>({
  id: 'auction@1',
  summary: 'One lot, sold by sealed bids',
  parameters,
  clauses: chapter.clauses,
  otherwise: losersKeep,
  phases,
  schemas: {
    input: object({ bidders: { type: 'array', items: bidder } }),
    output: object({ winner: { type: 'string' }, coins: purses }, ['coins']),
    parameters: object({ reserve: { ...amount, maximum: 1000 } }),
  },
  begin: ({ bidders }) => ({
    bids: bidders.toSorted((a, b) => b.bid - a.bid),
    coins: Object.fromEntries(bidders.map(({ name, coins }) => [name, coins])),
  }),
  finish: ({ winner, coins }) => ({ winner, coins }),
  facts: ({ winner, coins }) => [
    { subject: 'lot', field: 'winner', value: winner },
    ...Object.entries(coins).map(([subject, value]) => ({ subject, field: 'coins', value })),
  ],
  generators,
  laws: [seating],
  picture: ({ bidders }) => {
    const lines = bidders.map(({ name, coins, bid }) => `${name} has ${coins}, and bids ${bid}`);
    return { panels: [{ kind: 'notes', lines }], names: {} };
  },
});
