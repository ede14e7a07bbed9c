import * as z from 'zod';
import { describeError, FAULTS, isNamed, RunFailed, UnexpectedFault } from './errors.js';
import { FORMAT } from './limits.js';
import { Position } from './position.js';
import { Timing } from './records.js';
import type { Run } from './run.js';
import type { Need, Using } from './services/index.js';
import type { Stage } from './stage.js';
import { clip } from './text.js';

const StepInput = z.object({
  format: z.int().max(FORMAT),
  at: Position,
  /** How often the state machine has already retried this state. */
  retries: z.int(),
  taskToken: z.string().optional(),
  /** What a Catch caught. */
  fault: z.object({ Error: z.string(), Cause: z.string().nullish() }).optional(),
});
type StepInput = z.infer<typeof StepInput>;

export type StepContext = StepInput & { run: Run };

/** Stops an execution from spending model calls on a run that has been closed under it. */
export function assertRunning({ status }: Run): void {
  if (status !== 'running') throw new RunFailed(`The run is ${status}, so its execution stops here.`);
}

const STEP_NEEDS = ['runs', 'journal'] as const;
export type StepNeed = (typeof STEP_NEEDS)[number];

interface StepDefinition<Needs extends Need, Output> {
  id: string;
  /** Besides `runs` and `journal`, which every step has. */
  needs: readonly Needs[];
  timeoutSeconds?: number;
  run(context: StepContext, services: Using<Needs | StepNeed>): Promise<Output>;
}

/** A stage of a state machine: it is handed its run as stored, and its timing goes into the trace. */
export function step<Needs extends Need, Output>(
  definition: StepDefinition<Needs, Output>,
): Stage<Needs | StepNeed, StepInput, Output> {
  return {
    ...definition,
    needs: [...STEP_NEEDS, ...definition.needs],
    input: StepInput,
    runIdOf: ({ at }) => at.runId,
    async run(input, services) {
      const startedAt = services.now();
      let error: string | undefined;
      try {
        return await definition.run({ ...input, run: await loadRun(input.at, services) }, services);
      } catch (thrown) {
        error = clip(describeError(thrown), 500);
        if (isNamed(thrown, ...Object.values(FAULTS))) throw thrown;
        throw new UnexpectedFault(error);
      } finally {
        await trace(input.at, { stage: definition.id, startedAt, error }, services);
      }
    },
  };
}

async function loadRun(at: Position, { runs }: Using<'runs'>): Promise<Run> {
  const run = await runs.get(at.runId);
  if (run?.generation !== at.generation)
    throw new RunFailed('This execution does not belong to a stored run.');
  return run;
}

async function trace(
  { runId, round, revision }: Position,
  timing: { stage: string; startedAt: number; error?: string },
  { journal, log, now }: Using<'journal'>,
): Promise<void> {
  const ms = now() - timing.startedAt;
  log.info('Step ended', { runId, ms, error: timing.error });
  const key = [timing.startedAt, round, revision, timing.stage];
  await journal.put(runId, Timing, key, { ...timing, round, revision, ms }).catch((error: unknown) => {
    // A lost timing must not undo or repeat the step's work.
    log.error('The timing was not stored', { runId, error: describeError(error) });
  });
}
