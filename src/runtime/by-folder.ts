export type Catalogue<Entry> = Readonly<Record<string, () => Promise<Entry>>>;

/** Keys the result of a glob by the names of the folders that hold its files. */
export function byFolder<Entry>(files: Catalogue<Entry>): Catalogue<Entry> {
  return Object.fromEntries(
    Object.entries(files).map(([path, load]) => [path.split("/").at(-2), load]),
  );
}
