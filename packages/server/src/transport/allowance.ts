import { TokenBucket } from 'limiter';
import type { Rate } from './limits.js';

/** Makes a function that says whether one more fits into a rate, and counts it if so. */
export function allowance({ burst, perSecond }: Rate): () => boolean {
  const bucket = new TokenBucket({
    bucketSize: burst,
    tokensPerInterval: perSecond,
    interval: 'second',
  });
  bucket.content = burst;
  return () => bucket.tryRemoveTokens(1);
}
