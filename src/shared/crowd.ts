/** From this many skeletons that play one animation, baking it gains more than it costs. */
export const CROWD = 8;
