// Loaded into each thread of a bot. The file that HOST names says what is wrong with its host at the moment.
import fs from 'node:fs';
import { createRequire, syncBuiltinESMExports } from 'node:module';
import { isMainThread } from 'node:worker_threads';

const { existsSync, fsyncSync, openSync, writeSync } = fs;
const is = (state) => fs.readFileSync(process.env.HOST, 'utf8') === state;
const fail = (code) => {
  throw Object.assign(new Error(code === 'ENOSPC' ? 'ENOSPC: no space left on device, write' : code), { code });
};

fs.existsSync = (path) => (path === '/etc/alpine-release' ? is('Alpine') : existsSync(path));

const flagsOf = new Map();
fs.openSync = (path, flags, mode) => {
  const descriptor = openSync(path, flags, mode);
  flagsOf.set(descriptor, flags);
  return descriptor;
};

if (is('Windows')) {
  // libuv opens 'a' with neither GENERIC_READ nor GENERIC_WRITE, and LockFileEx needs one of them.
  const binding = createRequire(import.meta.url)('../../../node_modules/fs-native-extensions/binding.js');
  const { tryLock } = binding;
  binding.tryLock = (descriptor, ...rest) =>
    flagsOf.get(descriptor) === 'a' ? fail('EPERM') : tryLock(descriptor, ...rest);
}

if (!isMainThread) {
  fs.fsyncSync = (descriptor) => {
    // FlushFileBuffers needs write access, which a directory is never opened with.
    if (is('Windows') && ['r', fs.constants.O_RDONLY].includes(flagsOf.get(descriptor))) fail('EPERM');
    if (is('failing')) fail('EIO');
    if (is('trapping')) throw new WebAssembly.RuntimeError('memory access out of bounds');
    while (is('stuck'));
    fsyncSync(descriptor);
  };
  fs.writeSync = (descriptor, buffer, offset, length, position) => {
    if (is('full') || (is('nearly full') && position + length > fs.fstatSync(descriptor).size)) fail('ENOSPC');
    return writeSync(descriptor, buffer, offset, length, position);
  };
}
syncBuiltinESMExports();
