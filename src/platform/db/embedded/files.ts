import fs from 'node:fs';
import type { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { forOwnerOnly } from './permissions.ts';

/** The parts of Emscripten's file system that are mended here. They are internals, so they are tested. */
interface Emscripten {
  readonly NODEFS: {
    /** Turns Node's errors into those that Postgres understands. */
    tryFSOperation(operation: () => void): void;
    readonly node_ops: { setattr: (node: object, attributes: { mode?: number }) => void; mknod: MakeNode };
    readonly stream_ops: { fsync?: (stream: { nfd: number }) => number };
  };
}

type MakeNode = (parent: object, name: string, mode: number, device: number) => object;

/** PGlite's own access to the disk never flushes, and makes files that anyone can read and write. */
export class DurableFiles extends NodeFS {
  override async init(client: PGlite, options: Parameters<NodeFS['init']>[1]): ReturnType<NodeFS['init']> {
    return super.init(client, {
      ...options,
      preRun: [...(options.preRun ?? []), (module) => mend(module as unknown as Emscripten)],
    });
  }
}

function mend({ NODEFS }: Emscripten): void {
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    NODEFS.tryFSOperation(() => flush(nfd));
    return 0;
  };
  const { mknod, setattr } = NODEFS.node_ops;
  NODEFS.node_ops.mknod = (parent, name, mode, device) => mknod(parent, name, forOwnerOnly(mode), device);
  NODEFS.node_ops.setattr = (node, { mode, ...others }) =>
    setattr(node, { ...others, mode: mode && forOwnerOnly(mode) });
}

export function flush(descriptor: number): void {
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    // Windows cannot flush a directory, nor can some network and shared folders. Postgres goes on without it too.
    const isUnsupported = ['EPERM', 'EINVAL', 'EBADF'].includes((error as NodeJS.ErrnoException).code ?? '');
    if (!(isUnsupported && fs.fstatSync(descriptor).isDirectory())) throw error;
  }
}
