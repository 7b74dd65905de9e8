import { expect } from '@open-wc/testing';
import { SpineStageError as BuiltError } from '/dist/core.js';
import { SpineStageError, isSpineStageError } from '../../src/shared/errors.js';

describe('SpineStageError', () => {
  it('is recognised when it comes from another bundle', () => {
    const error = new BuiltError('not-found', 'hero.json is missing.');
    expect(error).not.to.be.instanceOf(SpineStageError);
    expect(isSpineStageError(error)).to.equal(true);
    expect(isSpineStageError(new Error('plain'))).to.equal(false);
  });
});
