const LOCAL = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d?):(\d\d))?$/;

/** `+01:00` */
function offsetAt(instant: Date, timeZone: string): string {
  const written = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' }).format(instant);
  return /[+-]\d\d:\d\d/.exec(written)?.[0] ?? 'Z';
}

/** `2027-01-31 18:00`, by the server's clock. */
export function writeInstant(written: string, timeZone: string): string {
  const instant = new Date(written);
  const aheadMs = -Date.parse(`1970-01-01T00:00:00${offsetAt(instant, timeZone)}`);
  return new Date(instant.getTime() + aheadMs).toISOString().slice(0, 16).replace('T', ' ');
}

/** Other text is left for the format to judge. */
export function readInstant(text: string, timeZone: string): string {
  const [, date, hours = '0', minutes = '00'] = LOCAL.exec(text) ?? [];
  const local = `${date}T${hours.padStart(2, '0')}:${minutes}:00`;
  const asUtc = new Date(`${local}Z`);
  if (!date || Number.isNaN(asUtc.getTime())) return text;
  // The first guess can fall on the other side of a change of the clocks.
  return local + offsetAt(new Date(local + offsetAt(asUtc, timeZone)), timeZone);
}
