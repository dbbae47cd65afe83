/** The score whose modifier is 0, and the nearest that surely have a penalty and a bonus. */
const SCORES = { average: 10, poor: 4, great: 18 };

/** What an engine that has modifiers of its own has shown of them in one encounter. */
export class OwnModifiers {
  private readonly known = new Map<number, number[]>();

  /** The modifiers that a score may still have, the lowest first. */
  of(score: number): number[] {
    const lead = score - SCORES.average;
    let least = lead > 0 ? Number(score >= SCORES.great) : lead;
    let most = lead < 0 ? 0 - Number(score <= SCORES.poor) : lead;
    for (const [other, modifiers] of this.known) {
      if (other <= score) least = Math.max(least, Math.min(...modifiers));
      if (other >= score) most = Math.min(most, Math.max(...modifiers));
    }
    return Array.from({ length: most - least + 1 }, (_, n) => least + n);
  }

  /** Keeps those modifiers of a score that explain what the engine did, and returns them. */
  narrow(score: number, explains: (modifier: number) => boolean): number[] {
    const left = this.of(score).filter(explains);
    if (left.length > 0) this.known.set(score, left);
    return left;
  }
}
