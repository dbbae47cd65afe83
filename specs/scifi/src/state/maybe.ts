/** Whether a condition holds. It is `maybe` where a tolerance or a free choice allows both. */
export type Maybe = boolean | 'maybe';

export function not(condition: Maybe): Maybe {
  return condition === 'maybe' ? condition : !condition;
}

export function all(...conditions: Maybe[]): Maybe {
  return conditions.includes(false) ? false : conditions.includes('maybe') ? 'maybe' : true;
}

export function any(...conditions: Maybe[]): Maybe {
  return not(all(...conditions.map(not)));
}

/** The value that all conditions share, or `maybe` if they differ. */
export function agreed(...conditions: Maybe[]): Maybe {
  const [first = 'maybe'] = conditions;
  return conditions.every((one) => one === first) ? first : 'maybe';
}

/** A condition that an engine may heed or not. */
export function perhaps(condition: Maybe): Maybe {
  return condition === false ? false : 'maybe';
}
