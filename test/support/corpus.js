/** Every file of the corpus, relative to `/corpus/`. Empty where there is no corpus. */
export const corpusFiles = await (await fetch('/corpus/')).json();

/** A `describe` that shows as skipped where there is no corpus. */
export function describeCorpus(title, body) {
  if (corpusFiles.length) describe(title, body);
  else it.skip(`${title} (no corpus)`);
}
