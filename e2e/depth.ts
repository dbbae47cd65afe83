/** Whether this is `npm run test:thorough`, which leaves nothing out for the sake of time. */
export const THOROUGH = process.env.MODE === 'thorough';

/** Every nth of a list, from an offset; or all of it in a thorough run. */
export const everyNth = (n, list, offset = 0) =>
  list.filter((_, index) => THOROUGH || index % n === offset % n);
