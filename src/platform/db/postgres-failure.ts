import { OperatorError, rootMessage } from '../../kernel/operator-error.ts';
import { ESCAPING_A_PASSWORD } from './postgres-url.ts';

/** The first whose pattern matches the error's code and message. */
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [/^28P01|authentication failed/, `its user and password. ${ESCAPING_A_PASSWORD}`],
  [/^3D000|no such database/, "the database's name, or create that database"],
  [/^42704|unsupported startup parameter/, 'remove that parameter, or set it with ALTER ROLE … SET'],
  [/no encryption|insecure|SSL.* required/, 'add sslmode=verify-full, or sslmode=require to skip the certificate'],
  [/^SSL_NOT_SUPPORTED/, 'this server has no TLS, so remove sslmode or ssl if the network is private'],
  [/^CHANNEL_BINDING_REQUIRED/, 'channel_binding=require needs sslmode, and a server or pooler that supports it'],
  [/^ERR_TLS_CERT_ALTNAME_INVALID/, 'use the name on the certificate, or sslmode=verify-ca with sslrootcert'],
  [
    /^\w*(CERT|UNABLE_TO_VERIFY)/,
    "add sslrootcert= and the path of the host's CA file, or use sslmode=require to encrypt without checking",
  ],
  [/, open '/, 'the paths in sslrootcert, sslcert and sslkey'],
];
const OTHERWISE = `its host and port, and that the server is up. ${ESCAPING_A_PASSWORD}`;

/** It never names the host or port: where a password is not escaped, they are pieces of it. */
export function connectionFailure(error: unknown): OperatorError {
  const root: unknown = error instanceof AggregateError ? error.errors[0] : error;
  const { code, errno, path } = root as NodeJS.ErrnoException;
  const isOfNetwork = errno !== undefined && path === undefined;
  const cause = isOfNetwork ? code : rootMessage(root);
  const remedy = REMEDIES.find(([pattern]) => pattern.test(`${code} ${cause}`))?.[1] ?? OTHERWISE;
  return new OperatorError(`Cannot use the database (${cause}). Check DATABASE_URL: ${remedy}.`);
}
