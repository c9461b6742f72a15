import { defineRefusal } from '../../kernel/refusal.ts';

export type PictureFault = 'bytes' | 'pixels' | 'format' | 'damaged';

export const badPicture = defineRefusal<{ name: string; fault: PictureFault }>('bad-picture');
export const artFull = defineRefusal<{ mebibytes: number }>('art-full');
