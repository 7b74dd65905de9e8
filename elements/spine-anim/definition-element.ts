import type { CatalogFactory } from '../../src/playback/catalog.js';
import type { Definition } from '../../src/playback/definitions/definition.js';
import type { Problem } from '../../src/shared/errors.js';
import { lazy } from '../../src/shared/lazy.js';
import { attribute } from '../attributes/attribute.js';
import * as kinds from '../attributes/kinds.js';
import type { BaseElement } from '../base/base-element.js';
import { CompanionElement } from '../base/companion-element.js';
import { reportProblem } from '../base/report.js';
import type { AnimOwner, NameDefiner } from './owner.js';

const code = lazy('blends and states', () => import('../../src/playback/definitions/defined-catalog.js'));

type Defined = ReturnType<NameDefiner['defineAll']>;

/** What each owner was last given, and the versions of the definitions that went into that. */
const definedByOwner = new WeakMap<AnimOwner, { versions: object[]; defined: Defined }>();

/** An element that gives the `<spine-anim>` that it is in one more name to play. */
export abstract class DefinitionElement extends CompanionElement<AnimOwner> implements NameDefiner {
  /** The name that plays it, wherever an animation's name can be written. */
  @attribute(kinds.text, '') declare name: string;

  protected readonly belongsIn = 'a <spine-anim>';
  #version = {};

  /** @internal */
  defineAll(owner: AnimOwner, definers: readonly NameDefiner[]): CatalogFactory | Promise<void> | undefined {
    const versions = definers.map((each) => (each as DefinitionElement).#version);
    const known = definedByOwner.get(owner);
    if (
      known?.versions.length === versions.length &&
      versions.every((each, at) => each === known.versions[at])
    )
      return known.defined;

    const { module } = code;
    const defined: Defined = module
      ? (previous, file) => new module.DefinedCatalog(previous, file, definers as unknown as Definition[])
      : code.load().then(
          () => void definedByOwner.delete(owner),
          (problem: Problem) => {
            definedByOwner.set(owner, { versions, defined: undefined });
            reportProblem(this, problem);
          },
        );
    definedByOwner.set(owner, { versions, defined });
    return defined;
  }

  /** @internal */
  override changed(name: string, before: unknown): void {
    super.changed(name, before);
    if (!/^(name|stops|enter|animation|exit)$/.test(name)) return;
    this.#version = {};
    this.owner?.requestUpdate();
  }

  protected ownerFrom(parent: BaseElement): AnimOwner | undefined {
    return 'bindTrack' in parent ? (parent as unknown as AnimOwner) : undefined;
  }

  protected join(owner: AnimOwner): () => void {
    owner.requestUpdate();
    return () => owner.requestUpdate();
  }
}
