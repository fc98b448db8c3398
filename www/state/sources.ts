// Text that a player brings: pasted, dropped, or in files.

/** `name` is that of its file, if it had one. */
export type Source = { name?: string } & ({ text: string } | { text?: undefined; problem: string });

const LONGEST_FILE = 5 * 1024 * 1024;

export const labelled = ({ name }: Source, problem: string): string => (name ? `${name}: ${problem}` : problem);

async function readFile(file: File): Promise<Source> {
  const { name } = file;
  if (file.size > LONGEST_FILE) return { name, problem: "It is larger than the limit of 5 MB." };
  return file.text().then(
    (text) => ({ name, text }),
    () => ({ name, problem: "The browser could not read it." }),
  );
}

export const readFiles = (files: FileList | null): Promise<Source[]> => Promise.all([...(files ?? [])].map(readFile));
