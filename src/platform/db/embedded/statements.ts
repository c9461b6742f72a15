import { type PGlite, parse, protocol, type QueryOptions, type Results } from '@electric-sql/pglite';
import type { Query } from './protocol.ts';

const { serialize } = protocol;

interface Prepared {
  readonly name: string;
  readonly parameterTypes: readonly number[];
}

/** PGlite's `query` parses and plans each time, which takes longer than running the statements that play repeats. */
export class Statements {
  readonly #client: PGlite;
  readonly #prepared = new Map<string, Prepared>();

  constructor(client: PGlite) {
    this.#client = client;
  }

  async run({ text, params = [], rowMode, unparsed = [], isReused }: Query): Promise<Results> {
    const { parsers, serializers } = this.#client;
    const options: QueryOptions = { rowMode, parsers: Object.fromEntries(unparsed.map((type) => [type, String])) };
    if (!isReused) return this.#client.query(text, params, options);

    const { name, parameterTypes } = this.#prepared.get(text) ?? (await this.#prepare(text));
    const values = parameterTypes.map((type, index) => {
      const value = params[index] ?? null;
      return value === null ? null : (serializers[type] ?? String)(value);
    });
    const steps = [serialize.bind({ statement: name, values }), serialize.describe({ type: 'P' }), serialize.execute()];
    return parse.parseResults(await this.#send(steps), parsers, options)[0] as Results;
  }

  async #prepare(text: string): Promise<Prepared> {
    const name = `statement ${this.#prepared.size}`;
    const answers = await this.#send([serialize.parse({ name, text }), serialize.describe({ type: 'S', name })]);
    const prepared = { name, parameterTypes: parse.parseDescribeStatementResults(answers) };
    this.#prepared.set(text, prepared);
    return prepared;
  }

  #send(steps: readonly Uint8Array[]): ReturnType<PGlite['execProtocolStream']> {
    return this.#client.execProtocolStream(Buffer.concat([...steps, serialize.sync()]), { syncToFs: false });
  }
}
