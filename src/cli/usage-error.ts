/** Something that the person at the terminal can put right. It is printed without a stack. */
export class UsageError extends Error {}

const FILE_FAULTS: Readonly<Record<string, string>> = {
  EACCES: "You do not have permission to use",
  EPERM: "You do not have permission to use",
  EROFS: "The disk is read-only at",
  ENOSPC: "The disk is full at",
  ENOENT: "There is no such file or folder as",
  ENOTDIR: "A file stands where a folder should be in",
  EEXIST: "A file stands where a folder should be in",
  EISDIR: "A file is needed, not the folder",
};

/** Rewords the faults of the file system that a person can put right. */
export function inPlainWords(
  error: NodeJS.ErrnoException & { dest?: string },
): NodeJS.ErrnoException {
  const fault = FILE_FAULTS[error.code ?? ""];
  const path = error.dest ?? error.path;
  return fault && path ? new UsageError(`${fault} ${path}.`) : error;
}
