// Runs the playground, and rebuilds and restarts it whenever a file under src changes.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { context } from 'esbuild';

let stop = async () => {};

async function restart() {
  // The embedded database and the port are free only once the process has gone.
  await stop();
  console.log('Building…');
  // On Windows, npm is a script that only a shell can run.
  if (spawnSync('npm run --silent build', { shell: true, stdio: 'inherit' }).status !== 0) {
    console.log('The build failed. Waiting for a change…');
    return;
  }
  // A blank token is no token, and .env does not replace a setting that is there.
  const env = { ...process.env, DISCORD_TOKEN: ' ' };
  const playground = spawn(process.execPath, ['dist/main.js', 'start'], { env, stdio: 'inherit' });
  const exited = once(playground, 'exit');
  stop = () => {
    playground.kill();
    return exited;
  };
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop().then(() => process.exit()));

// esbuild only watches here. It does so alike on every system, and holds back a change until `restart` has finished.
const watcher = await context({
  entryPoints: ['src/**/*.ts', 'src/**/*.css', 'src/**/*.html'],
  loader: { '.ts': 'copy', '.css': 'copy', '.html': 'copy' },
  outdir: 'dist',
  write: false,
  plugins: [{ name: 'restart', setup: (build) => build.onEnd(restart) }],
});
await watcher.watch();
