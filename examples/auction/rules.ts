import { Attempt, Chapter, type Game, type Phase } from 'rulewright/spec';

/** @asType integer @minimum 0 */
type Amount = number;

export interface Bidder {
  name: string;
  coins: Amount;
  bid: Amount;
}

export interface Input {
  /** @key name */
  bidders: Bidder[];
}

export interface Output {
  /** Absent if the lot stays unsold. */
  winner?: string;
  coins: Record<string, Amount>;
}

export interface Parameters {
  /** The lowest bid. @maximum 1000 */
  reserve: Amount;
  secondPrice: boolean;
}

/** What the phases work on. */
interface Round extends Output {
  /** Those still in the running, the highest bid first. */
  bids: Bidder[];
}

export type Auction = Game<Parameters, Input, Output, Round>;

export const chapter = new Chapter<Parameters>();

const covered = chapter.clause({
  id: 'bid.covered',
  title: 'No bid on credit',
  text: () => "A bid above the bidder's coins is void.",
  rule: ({ bid, coins }: Bidder): boolean => bid <= coins,
  mistakes: { "voids a bid of all the bidder's coins": ({ bid, coins }) => bid < coins },
});

const reserve = chapter.clause({
  id: 'bid.reserve',
  title: 'The lowest bid',
  text: (p) => `A bid below ${p.reserve} is void.`,
  rule: ({ bid }: Bidder, p: Parameters): boolean => bid >= p.reserve,
});

const highest = chapter.clause({
  id: 'lot.highest',
  title: 'The highest bid wins',
  text: () => 'The highest bid wins the lot.',
  rule: (bids: Bidder[]): Bidder | undefined => bids[0],
});

const tie = chapter.clause({
  id: 'lot.tie',
  title: 'A tie sells nothing',
  text: () => 'If the highest bid is shared, the lot stays unsold.',
  rule: (first: Bidder, second: Bidder): boolean => first.bid === second.bid,
});

const price = chapter.clause({
  id: 'pay.price',
  title: 'The price',
  text: (p) =>
    p.secondPrice
      ? `The winner pays the second highest bid, or ${p.reserve} if there is none.`
      : 'The winner pays their own bid.',
  rule: (own: Bidder, next: Bidder | undefined, p: Parameters): number =>
    p.secondPrice ? (next?.bid ?? p.reserve) : own.bid,
});

export const losersKeep = chapter.clause({
  id: 'pay.losers',
  title: 'Losing is free',
  text: () => 'Only the winner pays.',
  rule: (_loser: Bidder): number => 0,
});

export const phases: Phase<Auction>[] = [
  {
    id: 'open-bids',
    run(round, trace) {
      round.bids = round.bids.filter((bidder) => {
        const bid = new Attempt(trace);
        bid.require(covered, bidder);
        bid.require(reserve, bidder);
        bid.cite('game', 'winner');
        return bid.passes;
      });
    },
  },
  {
    id: 'award',
    run(round, trace) {
      const [first, second] = round.bids;
      const tied = first && second && trace.decide(tie, first, second);
      if (!tied) round.winner = trace.decide(highest, round.bids)?.name;
      if (second) trace.cite(tied ? tie : highest, 'game', 'winner');
    },
  },
  {
    id: 'pay',
    run({ winner, bids, coins }, trace) {
      for (const bidder of bids) {
        const won = bidder.name === winner;
        const due = won ? trace.decide(price, bidder, bids[1]) : trace.decide(losersKeep, bidder);
        coins[bidder.name] = bidder.coins - due;
        trace.cite(won ? price : losersKeep, bidder.name, 'coins');
      }
    },
  },
];
