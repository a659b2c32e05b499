// The variations that are too slow for every change.
import { run } from './run.js';

for (const TZ of ['Asia/Shanghai', 'America/Los_Angeles']) {
  console.log(`Rules and handlers in ${TZ}`);
  run('npx', ['vitest', 'run', '--project', 'rules', '--project', 'handlers'], { TZ });
}

console.log('The packed libraries, the installed program, the static catalogue and operations');
run('npm', ['run', 'pack:libraries']);
run('npm', ['run', 'build-storybook', '--', '--quiet']);
run('npx', ['vitest', 'run', '--project', 'release'], { BIOPARK_RELEASE: 'true' });
