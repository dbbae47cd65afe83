/** Its multiples spread evenly between 0 and 1, whatever stride they are taken with. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Keeps about so many items of a run, chosen by their numbers alone and spread over all of it. */
export class Sample<T> {
  private kept: { index: number; item: T }[] = [];
  private share: number;

  /** @param count - the items of the whole run, which may be infinite */
  constructor(
    private readonly size: number,
    count: number,
  ) {
    this.share = Number.isFinite(count) ? size / count : 1;
  }

  offer(index: number, item: T): void {
    if (this.takes(index)) this.kept.push({ index, item });
    if (this.kept.length <= 2 * this.size) return;
    this.share /= 2;
    this.kept = this.kept.filter((one) => this.takes(one.index));
  }

  /** The last first. */
  backward(): T[] {
    return this.kept.toSorted((a, b) => b.index - a.index).map(({ item }) => item);
  }

  /** Whether it would keep the item with this number. */
  takes(index: number): boolean {
    return (index * GOLDEN) % 1 < this.share;
  }
}
