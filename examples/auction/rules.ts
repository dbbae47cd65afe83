import { Chapter, type Game, type Phase } from 'rulewright/spec';

export interface Bidder {
  name: string;
  coins: number;
  bid: number;
}

export interface Input {
  bidders: Bidder[];
}

export interface Output {
  /** Absent if the lot stays unsold. */
  winner?: string;
  coins: Record<string, number>;
}

export const parameters = { reserve: 2, secondPrice: true };
type Parameters = typeof parameters;

/** What the phases work on. */
interface Round extends Output {
  /** Those still in the running, the highest bid first. */
  bids: Bidder[];
}

export type Auction = Game<Parameters, Input, Output, Round>;

export const chapter = new Chapter<Parameters>();

export const losersKeep = chapter.clause({
  id: 'pay.losers',
  text: () => 'Only the winner pays.',
});

const covered = chapter.clause({
  id: 'bid.covered',
  text: () => "A bid above the bidder's coins is void.",
});

const reserve = chapter.clause({
  id: 'bid.reserve',
  text: (p) => `A bid below ${p.reserve} is void.`,
});

const highest = chapter.clause({
  id: 'lot.highest',
  text: () => 'The highest bid wins the lot.',
});

const tie = chapter.clause({
  id: 'lot.tie',
  text: () => 'If the highest bid is shared, the lot stays unsold.',
});

const price = chapter.clause({
  id: 'pay.price',
  text: (p) =>
    p.secondPrice
      ? `The winner pays the second highest bid, or ${p.reserve} if there is none.`
      : 'The winner pays their own bid.',
});

export const phases: Phase<Auction>[] = [
  {
    id: 'open-bids',
    run(round, trace) {
      round.bids = round.bids.filter(({ bid, coins }) => {
        const broken = bid > coins ? covered : bid < trace.parameters.reserve && reserve;
        if (broken) trace.cite(broken, 'lot', 'winner');
        return !broken;
      });
    },
  },
  {
    id: 'award',
    run(round, trace) {
      const [first, second] = round.bids;
      if (!first || !second) round.winner = first?.name;
      else if (first.bid === second.bid) trace.cite(tie, 'lot', 'winner');
      else {
        round.winner = first.name;
        trace.cite(highest, 'lot', 'winner');
      }
    },
  },
  {
    id: 'pay',
    run({ winner, bids, coins }, trace) {
      const p = trace.parameters;
      for (const { name, bid, coins: before } of bids) {
        const due = p.secondPrice ? (bids[1]?.bid ?? p.reserve) : bid;
        if (name === winner) coins[name] = before - due;
        trace.cite(name === winner ? price : losersKeep, name, 'coins');
      }
    },
  },
];
