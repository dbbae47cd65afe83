import type { ProtocolErrorCause } from '@rulewright/protocol';

/** What the protocol asks of an adapter, by the id of the failure. Each sentence also says what to do. */
export const PROTOCOL_RULES: Readonly<
  Record<`protocol.${ProtocolErrorCause | 'error' | 'schema'}`, string>
> = {
  'protocol.crash':
    'An adapter answers every request, and exits only when its input ends. Its standard error ' +
    'may show where it failed.',
  'protocol.hang':
    'An adapter answers each request in time, with one line that it flushes at once. If the engine ' +
    'is only slow, raise --timeout.',
  'protocol.not-json': 'Standard output carries only responses, each as one line of JSON.',
  'protocol.wrong-id': 'Each request gets exactly one response, which has its `id` unchanged.',
  'protocol.long-line': 'Each response ends with a line break.',
  'protocol.error':
    'A valid input gets a result. A move that the rules refuse is an ordinary result, and never an ' +
    'error.',
  'protocol.schema': "A result has the shape of the ruleset's output schema.",
};
