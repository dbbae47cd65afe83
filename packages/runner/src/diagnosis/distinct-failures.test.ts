import { expect, test } from 'vitest';
import { distinctFailures } from './distinct-failures.js';
import { FailingCases } from './failing-cases.js';

/** Cases that all look alike. Those with an even number are small, and have one explanation. */
async function diagnosed(shrunk) {
  const kept = new FailingCases();
  for (let index = 0; index < 100; index++)
    kept.add({ id: 'a', index, suspects: [], size: index % 2 === 0 ? 1 : 50 });
  let shrinkings = 0;
  const { found } = await distinctFailures(kept.groups(false), {
    shrink: async (failing) => (shrinkings++, shrunk(failing)),
    explains: (_, { index }) => index % 2 === 0,
    isCostly: () => false,
    stopped: () => false,
  });
  return { scenes: found.map(({ scene }) => scene), shrinkings };
}

test('an explained bug with small scenes does not crowd out one with large ones', async () => {
  const { scenes } = await diagnosed(({ index, size }) =>
    index % 2 === 0 ? { id: 'b', size, explanation: 'x' } : { id: 'a', size },
  );
  expect(scenes.map(({ id }) => id).sort()).toEqual(['a', 'b']);
});

test("cases of one kind that turn out to be another clause's bug are not all shrunk", async () => {
  const { scenes, shrinkings } = await diagnosed(({ size }) => ({ id: 'b', size }));
  expect([scenes.length, shrinkings]).toEqual([1, 3]);
});
