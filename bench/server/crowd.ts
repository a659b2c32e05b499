// The crowd of one stall, in a process of its own, so that its work does not delay the bystander's.
import { openAsBlob } from 'node:fs';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Crowd {
  /** Of several, the callers take one each in turn. */
  path: string | string[];
  /** How many make the call at once. */
  size: number;
  /** For a POST. `#` in it becomes each caller's number. */
  body?: object;
  upload?: { path: string; name: string };
  /** Hangs up after so many milliseconds. */
  patience?: number;
}

export interface CrowdJob extends Crowd {
  baseUrl: string;
  token: string;
}

/** How long abandoned work is given to show itself. */
const AFTERMATH_MS = 3000;

async function bodyOf({ body, upload }: Crowd, caller: number) {
  if (!upload) return body && JSON.stringify(body).replace('#', String(caller));
  const form = new FormData();
  form.set('file', await openAsBlob(upload.path), upload.name);
  return form;
}

/** Gives what the server said, in a few words. */
async function call(job: CrowdJob, caller: number): Promise<string> {
  const body = await bodyOf(job, caller);
  const paths = [job.path].flat();
  try {
    const response = await fetch(job.baseUrl + paths[caller % paths.length], {
      method: body ? 'POST' : 'GET',
      headers: {
        'X-Access-Token': job.token,
        ...(job.body && { 'Content-Type': 'application/json' }),
      },
      body,
      signal: job.patience ? AbortSignal.timeout(job.patience) : null,
    });
    if (response.headers.get('content-type')?.includes('json'))
      return `rsCode ${((await response.json()) as { rsCode: number }).rsCode}`;
    await response.arrayBuffer();
    return 'files';
  } catch (error) {
    if (!job.patience) throw error;
    await sleep(AFTERMATH_MS);
    return 'abandoned';
  }
}

process.send?.('ready');
const [job] = (await once(process, 'message')) as [CrowdJob];
const answers = await Promise.all(
  Array.from({ length: job.size }, (_, caller) => call(job, caller)),
);
process.send?.(answers, () => process.exit());
