import { type Runtime, type RuntimeOptions, startRuntime } from './runtime.js';
import { withScratchFolder } from './scratch-folder.js';

/** Lends a runtime on a free port, whose state is gone when the work ends or is interrupted. */
export function withScratchRuntime<Result>(
  options: Omit<RuntimeOptions, 'port' | 'folder'>,
  work: (runtime: Runtime) => Promise<Result>,
): Promise<Result> {
  return withScratchFolder(async (folder) => {
    const runtime = await startRuntime({ ...options, port: 0, folder });
    try {
      return await work(runtime);
    } finally {
      await runtime.close();
    }
  });
}
