/**
 * Calls a function so many times a second, until the function that it returns is called. Each beat is
 * timed from the start, so lateness does not add up. It catches up on a second at most.
 */
export function startMetronome(perSecond: number, beat: () => void): () => void {
  const period = 1000 / perSecond;
  let due = performance.now() + period;
  let timer = setTimeout(run, period);

  // One beat in each turn of the event loop, so that requests are heard while it catches up.
  function run(): void {
    if (performance.now() >= due) {
      due = Math.max(due, performance.now() - 1000) + period;
      beat();
    }
    timer = setTimeout(run, Math.max(0, Math.ceil(due - performance.now())));
  }
  return () => clearTimeout(timer);
}
