import { expect } from '@open-wc/testing';

const rounded = (value) => Math.round(value * 100) / 100 + 0;

/** Compares the numbers of an array, or the fields that `expected` has, to two decimals. */
export function expectNear(actual, expected) {
  const pick = (from) => Object.keys(expected).map((key) => `${key}: ${rounded(from?.[key])}`);
  expect(pick(actual)).to.eql(pick(expected));
}

export function placeOf(rig, bone) {
  const { tx, ty } = rig.bone(bone).worldMatrix();
  return [tx, ty];
}
