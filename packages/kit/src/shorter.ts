/** A list without some of its items: long runs first, from the end, and last each single item. */
export function* shorter<T>(items: readonly T[]): Generator<T[], void> {
  for (let run = items.length; run > 0; run = run > 3 ? Math.ceil(run / 2) : run - 1) {
    for (let end = items.length; end >= run; end -= run > 3 ? run : 1) {
      yield items.toSpliced(end - run, run);
    }
  }
}
