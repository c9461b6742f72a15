/** A count from a form, with or without thousands separators. Anything else is NaN, which no range contains. */
export function typedCount(text: string | undefined): number {
  const digits = (text ?? '').normalize('NFKC').trim();
  return /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(digits) ? Number(digits.replace(/\D/g, '')) : Number.NaN;
}
