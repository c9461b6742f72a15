import { customType } from 'drizzle-orm/pg-core';

/** Text compared byte by byte: quicker in keys, and ordered alike on every database whatever its locale. */
export const identifier = customType<{ data: string }>({ dataType: () => 'text COLLATE "C"' });
