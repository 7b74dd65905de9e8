import { SourceMap } from 'node:module';

const TOP = 25;
const LEAST_SHARE = 0.015;
const maps = new Map();

function mapOf(path, server) {
  if (!maps.has(path)) {
    const text = server.read(`${path}.map`);
    const payload = text && JSON.parse(Buffer.from(text));
    maps.set(path, payload && new SourceMap(payload));
  }
  return maps.get(path);
}

/** A call frame as `name source:line`, through its bundle's source map where there is one. */
export function describeFrame({ functionName, url, lineNumber, columnNumber }, server) {
  const path = url.startsWith('http') ? new URL(url).pathname : '';
  const entry = path && mapOf(path, server)?.findEntry(lineNumber, columnNumber);
  const source = entry?.originalSource?.replace(/^(\.\.\/)+/, '') ?? path;
  const line = (entry?.originalLine ?? lineNumber) + 1;
  return { source, label: `${functionName || '(anonymous)'}${source && `  ${source}:${line}`}` };
}

/** Prints the largest sums among `[label, amount]` pairs. */
export function printTop(heading, pairs) {
  const sums = new Map();
  for (const [label, amount] of pairs) sums.set(label, (sums.get(label) ?? 0) + amount);
  console.log(`  ${heading}`);
  const top = [...sums].filter(([, sum]) => sum > 0).sort((a, b) => b[1] - a[1]);
  for (const [label, sum] of top.slice(0, TOP)) console.log(`  ${sum.toFixed(1).padStart(9)}  ${label}`);
}

/** Prints each call that has at least `LEAST_SHARE` of the samples, with the calls that it makes below it. */
function printCallTree(nodes, total, server) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const measure = ({ callFrame, hitCount, children = [] }) => {
    const calls = children.flatMap((id) => (byId.has(id) ? measure(byId.get(id)) : []));
    return { callFrame, calls, share: calls.reduce((sum, call) => sum + call.share, hitCount / total) };
  };
  const print = ({ calls }, indent) => {
    for (const call of calls.filter(({ share }) => share >= LEAST_SHARE).sort((a, b) => b.share - a.share)) {
      const { label } = describeFrame(call.callFrame, server);
      console.log(`  ${(100 * call.share).toFixed(1).padStart(9)}  ${indent}${label}`);
      print(call, `${indent} `);
    }
  };
  console.log('  The same, with all that each function calls');
  print(measure(nodes[0]), '');
}

/** Prints where `action` spends its time. The sampler runs on the wall clock, so waits for the GPU show too. */
export async function printProfile(tab, heading, action, server) {
  await tab.cdp.send('Profiler.enable');
  await tab.cdp.send('Profiler.setSamplingInterval', { interval: 200 });
  await tab.cdp.send('Profiler.start');
  await action();
  const { profile } = await tab.cdp.send('Profiler.stop');
  const busy = profile.nodes.filter(({ callFrame }) => callFrame.functionName !== '(idle)');
  const total = busy.reduce((sum, { hitCount }) => sum + hitCount, 0);
  printTop(
    `${heading}, % of samples in the function itself`,
    busy.map(({ callFrame, hitCount }) => [describeFrame(callFrame, server).label, (100 * hitCount) / total]),
  );
  printCallTree(busy, total, server);
}

/** Prints when each of a page's requests began and ended, in ms, and its size. */
export async function printRequests(tab, heading) {
  const rows = await tab.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map((entry) => [entry.name, entry.startTime, entry.responseEnd, entry.encodedBodySize]),
  );
  console.log(`  ${heading}`);
  for (const [url, ...figures] of rows)
    console.log(
      `${figures.map((figure) => figure.toFixed(0).padStart(8)).join('')}  ${new URL(url).pathname}`,
    );
}
