import { OperatorError } from '../../platform/backend/refusal.ts';
import { program } from './program.ts';

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exitCode = 1;
}
