import { SpineStageError, messageOf } from '../../core/errors.js';

/** Says what a failed `import()` was for. Nothing is kept of the failure, so the next use tries again. */
export async function loadChunk<Module>(what: string, loading: Promise<Module>): Promise<Module> {
  try {
    return await loading;
  } catch (cause) {
    const remedy = 'Check the connection, and that every file of spine-stage was deployed.';
    throw new SpineStageError(
      'network',
      `The code for ${what} did not load: ${messageOf(cause)}. ${remedy}`,
      {
        cause,
      },
    );
  }
}
