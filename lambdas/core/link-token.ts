import { RUN_ID } from './run.js';

// Letters, digits, `_` and `-` only, ending in a letter or digit: nothing for a mail client to escape or trim.
const TOKEN =
  /^(?<claims>1-(?<id>[a-z]+_[0-9a-f]{24})-(?<round>\d{1,3})-(?<reviewerId>[0-9a-f]{12})-(?<expiry>[0-9a-z]{1,11})-(?<keyId>[0-9a-f]{6}))-(?<signature>[0-9a-f]{32})$/;

// A link to a run's questions names the run under another prefix.
export const ASK_ID = /^ask_[0-9a-f]{24}$/;
export const asAskId = (runId: string): string => runId.replace('run_', 'ask_');
export const asRunId = (askId: string): string => askId.replace('ask_', 'run_');

/** What a token says, before its signature is checked. A malformed one has no parts. */
export function partsOfToken(token: string): Partial<Record<string, string>> {
  return TOKEN.exec(token)?.groups ?? {};
}

/** Unverified, so it is fit for a log line and for nothing else. */
export function runNamedBy(token: string): string | undefined {
  return asRunId(partsOfToken(token).id ?? '').match(RUN_ID)?.[0];
}
