import type { Text } from '../../../messages/text.ts';
import { joined } from '../../../messages/text.ts';
import { say } from '../messages.ts';
import type { Origins } from '../review/pictures.ts';

const USUAL_PORTS: Readonly<Record<string, string>> = { 'http:': '80', 'https:': '443' };

/** A host that is listed without a port stands for the usual ones alone. */
export function isListed(hosts: readonly string[], address: string): boolean {
  const url = URL.parse(address);
  const usualPort = url && USUAL_PORTS[url.protocol];
  if (!url || !usualPort) return false;
  return hosts.includes(url.host) || hosts.includes(`${url.hostname}:${url.port || usualPort}`);
}

const HOSTS_CHARACTERS = 300;

/** Tells an owner which pictures will be fetched, and which hosts would have to be listed for the rest. */
export function hostNotes(listedHosts: readonly string[], origins: Origins): Text[] {
  const about = (isWanted: boolean): { count: number; hosts: Text } => {
    const some = [...origins].filter(([origin]) => isListed(listedHosts, origin) === isWanted);
    const hosts = new Set(some.map(([origin]) => new URL(origin).host));
    return { count: some.reduce((sum, [, count]) => sum + count, 0), hosts: joined([...hosts], ',', HOSTS_CHARACTERS) };
  };
  const [listed, unlisted] = [about(true), about(false)];
  return [
    ...(listed.count > 0 ? [say.willFetch(listed)] : []),
    ...(unlisted.count > 0 ? [say.hostsToList(unlisted)] : []),
  ];
}
