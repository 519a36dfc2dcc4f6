type Cell = string | number | bigint;

/** Hands the reader a file made in the page. */
export function download(name: string, type: string, parts: BlobPart[]): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts, { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

function writeCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell);
  // A spreadsheet would run text that starts like a formula.
  const text = /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function downloadCsv(name: string, rows: readonly (readonly Cell[])[]): void {
  const lines = rows.map((row) => `${row.map(writeCell).join(",")}\r\n`);
  download(name, "text/csv", lines);
}
