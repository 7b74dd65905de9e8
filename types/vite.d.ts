/** What an import of `hero.json?spine` gives: attributes to spread on a tag. Each is text, so a server can write it. */
interface SpineStageProps {
  /** The zip. */
  src: string;
  /** The first frame as an image. Only a build has it. */
  poster?: string;
  // These are there where the import's query has them.
  animation?: string;
  skin?: string;
  state?: string;
  clip?: string;
}

declare module '*?spine' {
  const props: SpineStageProps;
  export default props;
}

declare module '*&spine' {
  const props: SpineStageProps;
  export default props;
}
