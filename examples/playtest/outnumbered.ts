import { type Arena, duel } from 'rulewright/arena-hero';
import type { Scenario } from 'rulewright/spec';

export default {
  id: 'outnumbered',
  summary: 'Two Vanguards against four Rangers',
  sides: ['the Vanguards', 'the Rangers'],
  turns: 50,
  setUp: (dice, p) =>
    duel({ armies: [Array(2).fill('VANGUARD'), Array(4).fill('RANGER')], apart: 6 }, dice, p),
} satisfies Scenario<Arena>;
