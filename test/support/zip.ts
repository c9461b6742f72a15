import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { flat } from './art.ts';

/** A small PNG that differs for each number. */
export function picture(number) {
  return flat(8, 8, [number % 256, Math.floor(number / 256), 90])
    .png()
    .toBuffer();
}

/** `{ path: content }`, where a number stands for a picture. */
export async function zipOf(files, options = { compress: false }) {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files)) {
    zip.addBuffer(typeof content === 'number' ? await picture(content) : Buffer.from(content), path, options);
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** Lets `edit` change each header of a ZIP's directory, given the bytes from there on. */
export function withHeaders(zip, edit) {
  const copy = Buffer.from(zip);
  const signature = Buffer.from('PK\x01\x02');
  for (let at = copy.indexOf(signature); at >= 0; at = copy.indexOf(signature, at + 1)) edit(copy.subarray(at));
  return copy;
}

/** Offsets in such a header. */
export const HEADER = { flags: 8, method: 10, size: 24, name: 46 };

/** A ZIP whose names are the given bytes, with nothing to say how they are encoded. */
export async function zipWithRawNames(entries) {
  const standIn = (name, index) => String(index).padEnd(name.length, '_');
  const zip = await zipOf(Object.fromEntries(entries.map(([name, content], index) => [standIn(name, index), content])));
  const names = entries.map(([name]) => name);
  return withHeaders(zip, (header) => {
    header.writeUInt16LE(0, HEADER.flags);
    names.shift().copy(header, HEADER.name);
  });
}
