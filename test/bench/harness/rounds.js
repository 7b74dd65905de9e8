const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Measures each subject once a round, in an order that reverses every round so that drift favours none.
 * `sample(name)` gives figures by metric; the result has their medians, by subject.
 */
export async function alternate(names, rounds, sample) {
  const samples = new Map(names.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const name of round % 2 ? names.toReversed() : names) samples.get(name).push(await sample(name));
  }
  const medians = (list) =>
    Object.keys(list[0]).map((metric) => [metric, median(list.map((one) => one[metric]))]);
  return Object.fromEntries([...samples].map(([name, list]) => [name, Object.fromEntries(medians(list))]));
}
