/** Why a probe did not come to its end. */
export class ProbeStopped extends Error {
  /** The name of the class. */
  override readonly name = 'ProbeStopped';

  /** @param sequel - whether the probe is begun `again`, the `next` one follows, or the run must `stop` */
  constructor(
    message: string,
    /** What the run does next. */
    readonly sequel: 'again' | 'next' | 'stop',
  ) {
    super(message);
  }
}
