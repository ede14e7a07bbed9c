import { expect, test } from 'vitest';
import { gatherCrowd, openCrowd } from '../../bench/scale/crowd.js';
import { call, nextRest } from '../../local/client.js';
import { withScratchFolder } from '../../local/scratch-folder.js';

test('the crowd is as large as asked, and a copy is a run like any other', () =>
  withScratchFolder(async (folder) => {
    const { runId } = await gatherCrowd(folder, 30);
    const runtime = await openCrowd(folder);
    try {
      const { items } = await call(runtime, 'GET', '/v1/runs?status=awaiting_review&limit=100');
      expect(items).toHaveLength(30);

      const copy = items.find(({ id, batch }) => id !== runId && !batch);
      await call(runtime, 'POST', `/v1/runs/${copy.id}/cancel`, {});
      expect((await nextRest(runtime, copy.id)).status).toBe('cancelled');
      expect(runtime.engine.get(`${copy.id}-1`).activity.kind).toBe('ended');
      expect((await nextRest(runtime, runId)).status).toBe('awaiting_review');
    } finally {
      await runtime.close();
    }
  }));
