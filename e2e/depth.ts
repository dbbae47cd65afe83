/** Whether this is `npm run test:thorough`, which leaves nothing out for the sake of time. */
export const THOROUGH = process.env.MODE === 'thorough';

/** Every nth of a list, from an offset; or all of it in a thorough run. */
export const everyNth = (n, list, offset = 0) =>
  list.filter((_, index) => THOROUGH || index % n === offset % n);

/** Options for a run of which only the failures matter. A shard does not look into what it has exercised. */
export const FAILURES_ONLY = { shard: { index: 1, count: 1 } };
