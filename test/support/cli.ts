import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { scratchDirectory } from './database.ts';

const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

/** Starts the built binary in an empty folder with only the given settings. */
export function launch(args, settings = {}) {
  const child = spawn(process.execPath, [MAIN, ...args], { cwd: scratchDirectory(), env: settings });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const exited = once(child, 'close').then(([code]) => ({ code, ...output }));
  return {
    child,
    output,
    exited,
    /** Resolves to the match once standard output has one. */
    async printed(pattern) {
      while (!pattern.test(output.stdout)) {
        const ended = await Promise.race([once(child.stdout, 'data').then(() => undefined), exited]);
        if (ended && !pattern.test(output.stdout))
          throw new Error(`Exited without ${pattern}: ${JSON.stringify(ended)}`);
      }
      return pattern.exec(output.stdout);
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

/** The same, and killed when the test ends. */
export function start(settings) {
  const running = launch(['start'], settings);
  onTestFinished(async () => void (await running.stop('SIGKILL')));
  return running;
}

export function ravenbox(args, settings) {
  return launch(args, settings).exited;
}
