import type { Container, Instruction, InstructionSet } from 'pixi.js';
import type { Drawing } from '../../ports/index.js';
import type { ShaderMask } from '../webgl/page-programs.js';

/** The name of the render pipe that draws with our painter. */
export const PIPE = 'spineStage';

export type PaintedContainer = Container & {
  readonly drawing: Drawing;
  /** The mask that the shader applies to the node, as of the latest instructions. */
  shaderMask?: ShaderMask;
};

/** Nodes with nothing between them in the draw order, which are drawn as one batch. */
export interface NodesInstruction extends Instruction {
  nodes: PaintedContainer[];
  /** Set while the nodes of a container with a shader mask are being added. */
  openMask?: ShaderMask;
}

/** The latest instruction, if more nodes can join it. Pixi's own batch must have been broken first. */
export function openInstructionOf({
  instructions,
  instructionSize,
}: InstructionSet): NodesInstruction | undefined {
  const last: Partial<NodesInstruction> | undefined = instructions[instructionSize - 1];
  return last?.renderPipeId === PIPE && last.nodes ? (last as NodesInstruction) : undefined;
}

export function addNode(instruction: NodesInstruction, node: PaintedContainer): void {
  node.shaderMask = instruction.openMask;
  instruction.nodes.push(node);
}
