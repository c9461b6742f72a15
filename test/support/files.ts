import Papa from 'papaparse';

/** An attachment for a command's option: text, bytes, or data to be written as JSON. */
export function upload(name, content) {
  const isData = typeof content === 'object' && !Buffer.isBuffer(content);
  return { name, base64: Buffer.from(isData ? JSON.stringify(content, null, 1) : content).toString('base64') };
}

/**
 * Opens a CSV as a spreadsheet would, lets `edit` change its rows, and saves it. Numbers are rewritten, and a
 * formula is an error. Some spreadsheets drop a leading apostrophe, and some countries save with semicolons.
 */
export function throughSpreadsheet(csv, { edit = (_rows) => {}, delimiter = ',', dropsApostrophe = false } = {}) {
  const { data, meta } = Papa.parse(String(csv), { header: true, delimiter: ',', skipEmptyLines: true });
  edit(data);
  const saved = (cell = '') => {
    if (/^[=+\-@]/.test(cell)) throw new Error(`${cell} would run as a formula`);
    if (/^(true|false)$/i.test(cell)) return cell.toUpperCase();
    if (!/^(\d+\.?\d*|\.\d+)(e\d+)?$/i.test(cell)) return dropsApostrophe ? cell.replace(/^'/, '') : cell;
    const number = Number(cell) >= 1e11 ? Number(cell).toExponential(5) : String(Number(cell));
    return number.toUpperCase().replace('.', delimiter === ';' ? ',' : '.');
  };
  return Papa.unparse([meta.fields, ...data.map((row) => meta.fields.map((field) => saved(row[field])))], {
    delimiter,
  });
}
