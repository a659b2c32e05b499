import { pino, type Logger } from 'pino';
import type { Settings } from './settings.ts';

/**
 * Nothing secret is logged on purpose, but a driver's error may quote a value or an address. These
 * are credentials in a URL, a token or digest, and an ID, phone or account number.
 */
const SECRET = /(?<=:\/\/)[^\s/"\\]+(?=@)|[\da-f]{32,}|\d{11,}x?/gi;

// A full disk or a closed pipe costs log lines; unheard, the event would end the process.
process.stderr.on('error', () => undefined);

/** Writes one JSON object a line to standard error. */
export const createLog = ({ logLevel }: Settings): Logger =>
  pino(
    {
      level: logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      // Chosen fields only: the defaults would add a URL's query and a failed statement's values.
      serializers: {
        req: ({ method }: { method: string }) => ({ method }),
        err: ({ code, stack }: NodeJS.ErrnoException) => ({ code, stack }),
      },
    },
    { write: (line) => void process.stderr.write(line.replace(SECRET, '***')) },
  );
