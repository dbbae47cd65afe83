import { referee, type RuleHook } from '@rulewright/judge';
import type { Reply } from '@rulewright/protocol';
import { copyOf, type Referee } from '@rulewright/spec';

/** The calls of rules after which a run is taken to be in a loop that a wrong rule keeps from ending. */
const MOST_CALLS = 2_000_000;

/**
 * The rules themselves as an engine, with a hook in place of their functions. It declines a case in
 * which the hook makes them throw or contradict themselves, since that shows nothing about the cases.
 */
export function modelEngine(
  { edition, features, declared }: Referee,
  hook: RuleHook,
): (input: unknown) => Reply {
  let calls = 0;
  const model = referee(edition, features, declared, (call) => {
    if (++calls > MOST_CALLS) throw new Error('The rules do not come to an end.');
    return hook(call);
  });
  return (input) => {
    calls = 0;
    try {
      const run = model.follow(input);
      if (run.findings.length > 0)
        return { kind: 'declined', message: 'The rules refuse their own choice.' };
      return { kind: 'result', result: copyOf(edition.finish(run.state, run)) };
    } catch (error) {
      return { kind: 'declined', message: String(error) };
    }
  };
}
