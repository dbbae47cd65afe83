import type { Reply } from '@rulewright/protocol';
import { copyOf, type Dice, type Referee } from '@rulewright/spec';

/**
 * The rules themselves as an engine. It declines a case in which a mistake makes them throw or
 * contradict themselves, since that shows nothing about the cases.
 * @param dice - gives the rolls for each request
 */
export function modelEngine(model: Referee, dice: () => Dice): (input: unknown) => Reply {
  return (input) => {
    try {
      const run = model.follow(input, undefined, dice());
      if (run.findings.length > 0)
        return { kind: 'declined', message: 'The rules refuse their own choice.' };
      return { kind: 'result', result: copyOf(model.edition.finish(run.state, run)) };
    } catch (error) {
      return { kind: 'declined', message: String(error) };
    }
  };
}
