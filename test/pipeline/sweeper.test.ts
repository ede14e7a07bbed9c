import { expect, test } from 'vitest';
import { FORMAT } from '../../lambdas/core/limits.js';
import { HOUR, MINUTE } from '../../lambdas/core/time.js';
import { productsOf, skusOf, startBatch } from '../support/batches.js';
import { createWorld, type World } from '../support/world.js';

const MORE_THAN_A_PAGE = 30;

async function startWithoutExecution(world: World) {
  world.faults.inject({ operation: 'StartExecution' }, 'before');
  const id = await world.start();
  expect((await world.run(id)).status).not.toBe('awaiting_review');
  return id;
}

test.each([
  ['a later release stored', { format: { N: String(FORMAT + 1) } }],
  ['hold no JSON', { request: { S: '{' } }],
  ['lack a field', { caller: undefined }],
])('runs that %s hide no other run from the sweeper or a list', async (_case, damage) => {
  const world = await createWorld();
  const id = await startWithoutExecution(world);
  const sound = (await world.items()).find(({ sk }) => sk.S === 'run');
  const ids = Array.from({ length: MORE_THAN_A_PAGE }, (_, n) => `run_${String(n).padStart(24, '0')}`);
  const keys = ids.map((damaged) => ({ pk: { S: `RUN#${damaged}` }, sk: sound.sk }));
  for (const key of keys)
    await world.dynamodb('PutItem', { Item: { ...sound, ...key, ...damage, dueOrder: { S: '0' } } });

  await world.pass(5 * MINUTE);
  expect((await world.api('GET', '/v1/runs')).body.items).toMatchObject([{ id, status: 'awaiting_review' }]);
  expect(new Set(world.alerts().map(({ runId }) => runId))).toEqual(new Set(ids));

  for (const Key of keys) await world.dynamodb('DeleteItem', { Key });
});

test('a duty that keeps failing fails the sweep, and the stalled runs are repaired all the same', async () => {
  const world = await createWorld();
  const id = await startWithoutExecution(world);
  world.faults.inject({ stage: 'sweep', operation: 'Query', holding: '"batch"' }, 'before', Infinity);

  await world.pass(5 * MINUTE);
  expect((await world.run(id)).status).toBe('awaiting_review');
  await expect(world.invoke('sweep', {})).rejects.toThrow();
});

test.each([
  ['a later release stored', { format: { N: String(FORMAT + 1) } }],
  ['hold no JSON', { body: { S: '{' } }],
  ['lack a field', { body: { S: '{}' } }],
])('batches that %s hide no other batch from the sweeper or a list', async (_case, damage) => {
  const skus = skusOf(2);
  const world = await createWorld({ products: productsOf(skus) });
  const { id } = await startBatch(world, skus);
  const sound = (await world.items()).find(({ sk }) => sk.S === 'batch');
  const ids = Array.from({ length: MORE_THAN_A_PAGE }, (_, n) => `batch_${String(n).padStart(24, '0')}`);
  const keys = ids.map((damaged) => ({ pk: { S: `BATCH#${damaged}` }, sk: sound.sk }));
  const oldest = { dueOrder: { S: '0' }, listOrder: { S: '0' } };
  for (const key of keys)
    await world.dynamodb('PutItem', { Item: { ...sound, ...key, ...damage, ...oldest } });

  for (let hours = 0; hours < 60; hours += 6) await world.pass(6 * HOUR);
  expect(world.mail(id).at(-1)?.subject).toBe('Reminder: 2 drafts to review');
  expect((await world.api('GET', '/v1/batches')).body.items).toMatchObject([{ id }]);
  expect(new Set(world.alerts().map(({ batchId }) => batchId))).toEqual(new Set(ids));

  for (const Key of keys) await world.dynamodb('DeleteItem', { Key });
});
