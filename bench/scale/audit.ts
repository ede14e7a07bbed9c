import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { SECOND } from '../../dist/lambdas/core/time.js';
import { withScratchFolder } from '../../dist/local/scratch-folder.js';
import { type Figure, repeat, rounded, spreadOf } from '../figure.js';
import { PRODUCT, productPage, RISK } from '../product-page.js';
import { countersign } from './command.js';

/** A Shopify export and its licence sheet. Each product has a licence of its own, so none is answered from memory. */
function writeStore(folder: string, size: number): string[] {
  const numbers = Array.from({ length: size }, (_, index) => index);
  const npnOf = (index: number): string => String(80_100_000 + index);
  const listings = numbers.map((index) => ({
    Handle: `magnesium-${index}`,
    Title: PRODUCT.name,
    'Body (HTML)': productPage(index).replace(/(?<=NPN )\d+/, npnOf(index)),
    'Variant SKU': `MAG-${index}`,
  }));
  const licences = numbers.map((index) => ({
    SKU: `MAG-${index}`,
    NPN: npnOf(index),
    'Licence status': 'Active',
    'Medicinal ingredients': 'Magnesium 200 mg',
    'Recommended use (EN)': `${PRODUCT.licence?.purposes.en?.join(' ')} For use within ${index + 1} days.`,
    'Risk information (EN)': RISK,
  }));
  const [store, sheet] = [join(folder, `store-${size}.csv`), join(folder, `licences-${size}.csv`)];
  writeFileSync(store, stringify(listings, { header: true }));
  writeFileSync(sheet, stringify(licences, { header: true }));
  return ['audit', store, '--licences', sheet];
}

async function audit(args: string[]): Promise<{ seconds: number; peakMb: number }> {
  const startedAt = performance.now();
  const { code, peakMb } = await countersign(args, 'ignore').ended;
  if (code > 1) throw new Error(`countersign audit ended with ${code}.`);
  return { seconds: (performance.now() - startedAt) / SECOND, peakMb };
}

export function measureAudit(size: number, rounds: number): Promise<Figure[]> {
  return withScratchFolder(async (folder) => {
    const [smallStore, largeStore] = [writeStore(folder, size), writeStore(folder, 10 * size)];
    const runs = await repeat(rounds, async () => ({
      small: await audit(smallStore),
      large: await audit(largeStore),
    }));
    return [
      {
        label: `Seconds for ${rounded(size)} products`,
        value: spreadOf(runs.map(({ small }) => small.seconds)),
      },
      { label: `Seconds for ${rounded(10 * size)}`, value: spreadOf(runs.map(({ large }) => large.seconds)) },
      {
        label: '  ratio',
        value: spreadOf(runs.map(({ small, large }) => large.seconds / small.seconds)),
        target: { atMost: 12 },
      },
      {
        label: '  peak memory, MB',
        value: spreadOf(runs.map(({ large }) => large.peakMb)),
        target: { atMost: 300 },
      },
    ];
  });
}
