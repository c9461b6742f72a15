import { OperatorError } from '../../kernel/operator-error.ts';

export const ESCAPING_A_PASSWORD = 'In the password, write # as %23, / as %2F, ? as %3F, @ as %40 and % as %25';

/** Hints to other clients, which change neither the data nor the trust. The driver would send them to the server. */
const FOR_OTHER_CLIENTS = [
  // Supabase and Vercel
  ...['supa', 'workaround', 'pool_mode'],
  // Prisma and node-postgres
  ...['pool_timeout', 'socket_timeout', 'statement_cache_size', 'uselibpqcompat'],
  ...['max_connection_lifetime', 'max_idle_connection_lifetime'],
  // libpq
  ...['keepalives', 'keepalives_idle', 'keepalives_interval', 'keepalives_count'],
  ...['fallback_application_name', 'sslcompression', 'sslsni'],
];

const UNVERIFIED_MODES = ['disable', 'false', 'allow', 'prefer', 'require'];

export function isPostgresUrl(text: string): boolean {
  // With `?host=`, as for Cloud SQL's socket, the host's own place may be empty.
  return /^postgres(ql)?:/i.test(text) && URL.canParse(text.replace(/@(?=\/[^@]*$)/, '@localhost'));
}

/** Hosts write their URLs for libpq, Prisma or node-postgres. This says the same in the driver's words. */
export function driverUrl(url: string, defaultSslMode?: string): string {
  const [address = '', search] = url.split(/\?(.*)/s);
  const query = new URLSearchParams(search?.replace(/#.*/s, ''));
  const take = (name: string): string | undefined => {
    const value = query.getAll(name).at(-1);
    query.delete(name);
    return value || undefined;
  };

  for (const name of FOR_OTHER_CLIENTS) query.delete(name);
  if (query.get('gssencmode') !== 'require') query.delete('gssencmode');
  if (take('pgbouncer') === 'true') query.set('prepare', 'false');

  const limit = take('connection_limit');
  if (limit && !/^[1-9]\d*$/.test(limit)) {
    throw new OperatorError('connection_limit in DATABASE_URL must be a whole number from 1 up.');
  }
  if (limit && !query.has('max')) query.set('max', limit);

  // `public` needs no saying, and PgBouncer refuses a search path.
  const schema = take('schema') ?? 'public';
  if (schema !== 'public') query.set('search_path', `"${schema.replaceAll('"', '""')}"`);

  const accept = take('sslaccept');
  const isStrict = accept !== undefined && accept !== 'accept_invalid_certs';
  // To Prisma, whose word `sslaccept` is, `sslcert` is the authority's certificate.
  const authority = isStrict && !query.has('sslkey') && take('sslcert');
  if (authority) query.set('sslrootcert', authority);
  const asked = [take('sslmode'), take('ssl'), defaultSslMode, accept && 'require'].find(Boolean);
  if (asked) query.set('sslmode', isStrict ? 'verify-full' : sslModeOf(asked, Boolean(query.get('sslrootcert'))));

  return query.size > 0 ? `${address}?${query}` : address;
}

/**
 * Any other word, such as `true` or a slip, gets every check. So does `verify-ca` with no authority named, for which
 * the driver would check nothing once it has a client certificate.
 */
function sslModeOf(asked: string, namesAuthority: boolean): string {
  if (asked === 'no-verify') return 'require';
  return UNVERIFIED_MODES.includes(asked) || (asked === 'verify-ca' && namesAuthority) ? asked : 'verify-full';
}
