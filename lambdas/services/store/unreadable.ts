import * as z from 'zod';
import { describeError } from '../../core/errors.js';
import type { Setup } from '../setup.js';
import { type Item, NewerFormat } from './table.js';

const UNREADABLE = [NewerFormat, SyntaxError, z.ZodError];

/** One damaged item must not hide the others from a list, or from the sweeper. It raises an alert instead. */
export async function readEach<Value>(
  kind: 'run' | 'batch',
  ids: string[],
  get: (id: string) => Promise<Value | undefined>,
  { log }: Setup,
): Promise<Value[]> {
  const readings = [...new Set(ids)].map((id) =>
    get(id).catch((error: unknown) => {
      if (!UNREADABLE.some((cause) => error instanceof cause)) throw error;
      log.alert('repair-failed', `The ${kind} cannot be read`, {
        [`${kind}Id`]: id,
        error: describeError(error),
      });
      return undefined;
    }),
  );
  return (await Promise.all(readings)).filter((value) => value !== undefined);
}

/** What cannot be read is never rescheduled, so whole pages of it can gather at the head of the sweeper's index. */
export async function firstUsablePage<Value>(
  size: number,
  head: (limit: number) => Promise<Item[]>,
  usable: (entries: Item[]) => Promise<Value[]>,
): Promise<Value[]> {
  for (let passed = 0; ; passed += size) {
    const entries = (await head(passed + size)).slice(passed);
    const found = await usable(entries);
    if (found.length > 0 || entries.length < size) return found;
  }
}
