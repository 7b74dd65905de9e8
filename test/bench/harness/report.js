const format = (value) => (Number.isInteger(value) ? String(value) : value.toFixed(value < 100 ? 2 : 0));

function printTable(results) {
  const metrics = [...new Set(Object.values(results).flatMap(Object.keys))];
  const row = (name, cells) =>
    console.log(`  ${name.padEnd(22)}${cells.map((cell) => cell.padStart(19)).join('')}`);
  row('', metrics);
  for (const [name, figures] of Object.entries(results)) {
    row(
      name,
      metrics.map((metric) => (metric in figures ? format(figures[metric]) : '')),
    );
  }
}

function printTarget(results, { metric, subject = 'ours', peer, min = -Infinity, max = Infinity }) {
  const value = results[subject][metric] / (peer ? results[peer][metric] : 1);
  const met = value >= min && value <= max;
  const bound = min === max ? `exactly ${max}` : max < Infinity ? `at most ${max}` : `at least ${min}`;
  const figure = peer ? `${value.toFixed(3)}x ${peer}` : format(value);
  console.log(`  ${met ? 'met   ' : 'MISSED'}  ${subject}, ${metric}: ${figure} (${bound})`);
  return met;
}

/** Prints a case's figures and how they stand to its targets. Gives whether all were met. */
export function printResults(results, targets) {
  printTable(results);
  return targets.map((target) => printTarget(results, target)).every(Boolean);
}
