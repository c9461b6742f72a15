// tsc leaves behind the output of a source file that is gone, and it would be packed.
import { rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
