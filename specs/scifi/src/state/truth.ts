/** What is known of a condition. Within a tolerance or a free choice it is `maybe`. */
export type Truth = boolean | 'maybe';

export function not(truth: Truth): Truth {
  return truth === 'maybe' ? truth : !truth;
}

export function all(...truths: Truth[]): Truth {
  return truths.includes(false) ? false : truths.includes('maybe') ? 'maybe' : true;
}

export function any(...truths: Truth[]): Truth {
  return not(all(...truths.map(not)));
}

/** What several ways of telling agree on. */
export function agreed(...truths: Truth[]): Truth {
  const [first = 'maybe'] = truths;
  return truths.every((one) => one === first) ? first : 'maybe';
}

/** A condition that an engine may heed or not. */
export function perhaps(truth: Truth): Truth {
  return truth === false ? false : 'maybe';
}
