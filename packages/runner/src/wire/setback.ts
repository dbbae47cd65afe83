/** Why a probe did not come to its end. */
export class Setback extends Error {
  override readonly name = 'Setback';

  /** @param sequel - whether the probe is begun `again`, the `next` one follows, or the run must `stop` */
  constructor(
    message: string,
    readonly sequel: 'again' | 'next' | 'stop',
  ) {
    super(message);
  }
}
