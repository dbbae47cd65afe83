/** Why a probe did not come to its end. */
export class ProbeStopped extends Error {
  override readonly name = 'ProbeStopped';

  /** @param sequel - whether the probe is begun `again`, the `next` one follows, or the run must `stop` */
  constructor(
    message: string,
    readonly sequel: 'again' | 'next' | 'stop',
  ) {
    super(message);
  }
}
