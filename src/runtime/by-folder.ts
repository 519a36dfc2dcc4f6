export type Catalogue<Entry> = Readonly<Record<string, () => Promise<Entry>>>;

function folderOf(path: string): string {
  return path.split("/").at(-2)!;
}

/** Keys the result of a glob by the names of the folders that hold its files. */
export function byFolder<Entry>(files: Catalogue<Entry>): Catalogue<Entry> {
  return Object.fromEntries(Object.entries(files).map(([path, load]) => [folderOf(path), load]));
}
