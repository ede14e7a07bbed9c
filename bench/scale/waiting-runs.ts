import { once } from 'node:events';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { Runtime } from '../../dist/local/runtime.js';
import { withScratchFolder } from '../../dist/local/scratch-folder.js';
import { type Figure, inTurn, millisecondsOf, repeat, rounded, spreadOf } from '../figure.js';
import { sweepOnce } from '../sweep.js';
import { countersign } from './command.js';
import { type Crowd, gatherCrowd, openCrowd } from './crowd.js';

const VISITS_PER_ROUND = 10;

const PAGES: Record<string, (crowd: Crowd) => string> = {
  'Run look-up': ({ runId }) => `/v1/runs/${runId}`,
  'List of waiting runs': () => '/v1/runs?status=awaiting_review',
  'Queue of a batch of 20': ({ queuePath }) => queuePath,
  Dashboard: () => '/dashboard',
};

async function visit(url: string, apiKey: string): Promise<void> {
  const response = await fetch(url, { headers: { authorization: `Bearer ${apiKey}` } });
  const body = await response.text();
  if (!response.ok) throw new Error(`${url} gave ${response.status}: ${body}`);
}

export function measureWaitingRuns(size: number, rounds: number): Promise<Figure[]> {
  return withScratchFolder(async (folder) => {
    const few = await gatherCrowd(join(folder, 'few'), size);
    const many = await gatherCrowd(join(folder, 'many'), 10 * size);
    const [small, large] = [await openCrowd(few.folder), await openCrowd(many.folder)];

    async function compare(
      name: string,
      act: (runtime: Runtime, crowd: Crowd) => Promise<void>,
    ): Promise<Figure[]> {
      const [_warmUp, ...pairs] = await repeat(1 + rounds * VISITS_PER_ROUND, async () => ({
        fewMs: await millisecondsOf(() => act(small, few)),
        manyMs: await millisecondsOf(() => act(large, many)),
      }));
      return [
        {
          label: `${name} among ${rounded(10 * size)}, ms`,
          value: spreadOf(pairs.map(({ manyMs }) => manyMs)),
        },
        {
          label: `  over that among ${rounded(size)}`,
          value: spreadOf(pairs.map(({ fewMs, manyMs }) => manyMs / fewMs)),
          target: { atMost: 1.5 },
        },
      ];
    }

    const figures: Figure[] = [];
    try {
      await Promise.all([small.functions.idle(), large.functions.idle()]);
      for (const [name, pathOf] of Object.entries(PAGES))
        figures.push(
          ...(await compare(name, ({ url, secrets }, crowd) => visit(url + pathOf(crowd), secrets.apiKey()))),
        );
      figures.push(...(await compare('A sweep with nothing due', sweepOnce)));
    } finally {
      await Promise.all([small.close(), large.close()]);
    }
    const value = await peakMbServing(many, large.secrets.apiKey());
    return [...figures, { label: 'Peak memory of `countersign serve`, MB', value, target: { atMost: 500 } }];
  });
}

async function peakMbServing(crowd: Crowd, apiKey: string): Promise<number> {
  const { child, ended } = countersign(['serve', '--port', '0', '--data', crowd.folder], 'pipe');
  try {
    const banner = await Promise.race([once(child.stdout as Readable, 'data'), ended]);
    const url = String(banner).match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
    if (!url) throw new Error('countersign serve did not start.');
    await repeat(VISITS_PER_ROUND, () =>
      inTurn(Object.values(PAGES), (pathOf) => visit(url + pathOf(crowd), apiKey)),
    );
  } finally {
    child.kill();
  }
  return (await ended).peakMb;
}
