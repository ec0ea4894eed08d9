import { createProgram } from './program';

try {
  await createProgram().parseAsync();
} catch (error) {
  process.stderr.write(`lost: ${error instanceof Error ? error.message : error}\n`);
  process.exitCode = 1;
}
