type Formula = (x: number) => number;

const TOKEN = /\d*\.?\d+|\w+|\*\*|\S/g;

/**
 * Compiles a `movePath` formula such as `sin(x / 10) * 20`: arithmetic on `x` and the members of `Math`.
 * The emitter's own compiler is `new Function`, which a Content Security Policy forbids.
 */
export function compilePath(source: string): Formula {
  const tokens = source.replaceAll('Math.', '').match(TOKEN) ?? [];
  let at = 0;

  const take = (token: string) => tokens[at] === token && ++at > 0;
  const fail = (): never => {
    const found = at < tokens.length ? `"${tokens[at]}"` : 'its end';
    throw new Error(`the path "${source}" stops making sense at ${found}. Write it like "sin(x / 10) * 20"`);
  };

  function sum(): Formula {
    for (let result = product(); ;) {
      const left = result;
      const sign = take('+') ? 1 : take('-') ? -1 : 0;
      if (!sign) return left;
      const right = product();
      result = (x) => left(x) + sign * right(x);
    }
  }

  function product(): Formula {
    for (let result = power(); ;) {
      const left = result;
      const divides = take('/');
      if (!divides && !take('*')) return left;
      const right = power();
      result = divides ? (x) => left(x) / right(x) : (x) => left(x) * right(x);
    }
  }

  function power(): Formula {
    if (take('+')) return power();
    if (take('-')) {
      const operand = power();
      return (x) => -operand(x);
    }
    const base = atom();
    if (!take('**')) return base;
    const exponent = power();
    return (x) => base(x) ** exponent(x);
  }

  function atom(): Formula {
    if (take('x')) return (x) => x;
    if (take('(')) {
      const inner = sum();
      return take(')') ? inner : fail();
    }
    const token = tokens[at] ?? fail();
    const value: unknown = Object.hasOwn(Math, token) ? Reflect.get(Math, token) : Number(token);
    if (Number.isNaN(value)) fail();
    at++;
    return typeof value === 'number' ? () => value : call(value as (...values: number[]) => number);
  }

  function call(fn: (...values: number[]) => number): Formula {
    if (!take('(')) fail();
    const operands: Formula[] = [];
    while (!take(')')) {
      if (operands.length && !take(',')) fail();
      operands.push(sum());
    }
    const values = operands.map(() => 0);
    return (x) => {
      for (let i = 0; i < values.length; i++) values[i] = operands[i]?.(x) ?? 0;
      return fn(...values);
    };
  }

  const formula = sum();
  return at === tokens.length ? formula : fail();
}
